package dev.squab.internal.operator;

import dev.squab.expression.Expression;
import dev.squab.internal.evaluate.Projection;
import dev.squab.internal.evaluate.Selection;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.List;

/** Keeps the rows for which a condition is true. */
public record Filter(Expression condition) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    Projection test = new Projection(List.of(condition), context);
    return batch -> output.accept(Selection.whereTrue(test.evaluate(batch).column(0)).of(batch));
  }
}
