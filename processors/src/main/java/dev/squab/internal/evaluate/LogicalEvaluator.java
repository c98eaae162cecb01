package dev.squab.internal.evaluate;

import dev.squab.expression.Expression;
import dev.squab.expression.Logical;
import dev.squab.internal.stage.StepContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Three-valued AND and OR, which show each operand only the rows that are still undecided. */
final class LogicalEvaluator implements Evaluator {
  private final List<Projection> operands = new ArrayList<>();

  /** The value that settles a row: false for AND, true for OR. */
  private final long decisive;

  LogicalEvaluator(Logical logical, StepContext context) throws IOException {
    decisive = logical.connective() == Logical.Connective.OR ? 1 : 0;
    for (Expression operand : logical.operands()) {
      operands.add(new Projection(List.of(operand), context));
    }
  }

  @Override
  public Vector evaluate(Batch batch) throws IOException {
    int[] undecided = Vectors.range(0, batch.size());
    int count = undecided.length;
    boolean[] sawNull = new boolean[count];
    for (int i = 0; i < operands.size() && count > 0; i++) {
      Vector operand = operands.get(i).evaluate(batch, undecided, count).column(0);
      count = keepUndecided(Vectors.asLongs(operand), undecided, sawNull);
    }
    long[] values = new long[batch.size()];
    Arrays.fill(values, decisive);
    boolean[] nulls = new boolean[batch.size()];
    boolean anyNull = false;
    for (int i = 0; i < count; i++) {
      int row = undecided[i];
      values[row] = 1 - decisive;
      nulls[row] = sawNull[row];
      anyNull |= sawNull[row];
    }
    return new LongVector(ScalarType.BOOLEAN, batch.size(), values, anyNull ? nulls : null);
  }

  private int keepUndecided(LongVector operand, int[] undecided, boolean[] sawNull) {
    long[] values = operand.values();
    int kept = 0;
    for (int i = 0; i < operand.size(); i++) {
      undecided[kept] = undecided[i];
      if (operand.isNull(i)) {
        sawNull[undecided[kept++]] = true;
      } else {
        kept += (int) (values[i] ^ decisive);
      }
    }
    return kept;
  }
}
