package dev.squab.internal.evaluate;

import dev.squab.expression.Conditional;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;

/** Computes each branch on its own rows only, and weaves the results together. */
final class ConditionalEvaluator implements Evaluator {
  private final Evaluator condition;
  private final Projection whenTrue;
  private final Projection whenFalse;

  ConditionalEvaluator(Conditional conditional, Evaluator condition, StepContext context)
      throws IOException {
    this.condition = condition;
    this.whenTrue = new Projection(List.of(conditional.whenTrue()), context);
    this.whenFalse = new Projection(List.of(conditional.whenFalse()), context);
  }

  @Override
  public Vector evaluate(Batch batch) throws IOException {
    LongVector flags = Vectors.asLongs(condition.evaluate(batch));
    Vector trueValues = branch(whenTrue, batch, Selection.whereTrue(flags));
    Vector falseValues = branch(whenFalse, batch, Selection.whereFalse(flags));
    if (trueValues.size() == batch.size()) {
      return trueValues;
    } else if (falseValues.size() == batch.size()) {
      return falseValues;
    }
    VectorBuilder woven = new VectorBuilder(batch.size());
    for (int row = 0, nextTrue = 0, nextFalse = 0; row < batch.size(); row++) {
      if (flags.isNull(row)) {
        woven.appendNull();
      } else if (flags.values()[row] != 0) {
        woven.append(trueValues, nextTrue++);
      } else {
        woven.append(falseValues, nextFalse++);
      }
    }
    return woven.build();
  }

  private static Vector branch(Projection branch, Batch batch, Selection selection)
      throws IOException {
    return selection.count() == 0
        ? new NullVector(0)
        : branch.evaluate(batch, selection.rows(), selection.count()).column(0);
  }
}
