package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.value.ValueOrder;
import dev.squab.vector.BytesVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import org.jspecify.annotations.Nullable;

/** A comparison, which is true for the given outcomes. */
record Comparison(@Override String name, int outcomes, Type operands) implements TotalFunction {
  static final int LESS = 1;
  static final int EQUAL = 2;
  static final int GREATER = 4;

  @Override
  public Type type() {
    return ScalarType.BOOLEAN;
  }

  @Override
  public Kernel open(TaskContext context) {
    return arguments -> compare(arguments.column(0), arguments.column(1));
  }

  private Vector compare(Vector left, Vector right) {
    long[] results = new long[left.size()];
    boolean[] nulls = Vectors.eitherNull(left, right);
    if (operands == ScalarType.INT
        || operands == ScalarType.LONG
        || operands == ScalarType.BOOLEAN) {
      compare(Vectors.asLongs(left).values(), Vectors.asLongs(right).values(), results);
    } else if (operands == ScalarType.FLOAT || operands == ScalarType.DOUBLE) {
      compare(Vectors.asDoubles(left).values(), Vectors.asDoubles(right).values(), results);
    } else if (left instanceof BytesVector first
        && right instanceof BytesVector second
        && first.type() == second.type()) {
      compare(first, second, nulls, results);
    } else {
      for (int row = 0; row < results.length; row++) {
        results[row] = holds(ValueOrder.compare(left.get(row), right.get(row)));
      }
    }
    return new LongVector(ScalarType.BOOLEAN, results.length, results, nulls);
  }

  private void compare(long[] left, long[] right, long[] results) {
    for (int row = 0; row < results.length; row++) {
      results[row] =
          ((long) outcomes
                  >>> (1 + (left[row] > right[row] ? 1 : 0) - (left[row] < right[row] ? 1 : 0)))
              & 1;
    }
  }

  private void compare(double[] left, double[] right, long[] results) {
    for (int row = 0; row < results.length; row++) {
      results[row] = holds(Double.compare(left[row], right[row]));
    }
  }

  private void compare(
      BytesVector left, BytesVector right, boolean @Nullable [] nulls, long[] results) {
    boolean onlyEquality = outcomes == EQUAL || outcomes == (LESS | GREATER);
    for (int row = 0; row < results.length; row++) {
      if (nulls == null || !nulls[row]) {
        int length = right.lengths()[row];
        boolean surelyDiffer = onlyEquality && left.lengths()[row] != length;
        results[row] =
            holds(surelyDiffer ? 1 : left.compare(row, right.data(), right.starts()[row], length));
      }
    }
  }

  private int holds(int order) {
    return (outcomes >>> (1 + Integer.signum(order))) & 1;
  }
}
