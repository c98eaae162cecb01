package dev.squab.internal.operator;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.LongVector;
import java.util.Arrays;

/**
 * A further key that keeps the null keys of a grouping's inputs apart: the input's number where any
 * of the keys, its arguments, is null; and null elsewhere.
 */
public record NullKeyTag(int input) implements ScalarFunction {
  @Override
  public String name() {
    return "inputIfNull";
  }

  @Override
  public Type type() {
    return ScalarType.INT;
  }

  @Override
  public Purity purity() {
    return Purity.TOTAL;
  }

  @Override
  public Kernel open(TaskContext context) {
    return keys -> {
      long[] tags = new long[keys.size()];
      Arrays.fill(tags, input);
      boolean[] untagged = keys.rowsWithNull();
      for (int row = 0; row < untagged.length; row++) {
        untagged[row] = !untagged[row];
      }
      return new LongVector(ScalarType.INT, keys.size(), tags, untagged);
    };
  }
}
