package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;

/**
 * Tests. Comparisons take two operands of one type, follow {@link dev.squab.value.ValueOrder}, and
 * give null if either is null.
 */
public final class Comparisons {
  private Comparisons() {}

  public static ScalarFunction equal(Type type) {
    return new Comparison("==", Comparison.EQUAL, type);
  }

  public static ScalarFunction notEqual(Type type) {
    return new Comparison("!=", Comparison.LESS | Comparison.GREATER, type);
  }

  public static ScalarFunction less(Type type) {
    return new Comparison("<", Comparison.LESS, type);
  }

  public static ScalarFunction lessOrEqual(Type type) {
    return new Comparison("<=", Comparison.LESS | Comparison.EQUAL, type);
  }

  public static ScalarFunction greater(Type type) {
    return new Comparison(">", Comparison.GREATER, type);
  }

  public static ScalarFunction greaterOrEqual(Type type) {
    return new Comparison(">=", Comparison.GREATER | Comparison.EQUAL, type);
  }

  /** The opposite of a boolean, or null. */
  public static ScalarFunction not() {
    return Test.NOT;
  }

  /** Never null itself. */
  public static ScalarFunction isNull() {
    return Test.IS_NULL;
  }

  private enum Test implements TotalFunction {
    NOT,
    IS_NULL;

    @Override
    public Type type() {
      return ScalarType.BOOLEAN;
    }

    @Override
    public Usage argumentUsage(int argument, Usage result) {
      return this == IS_NULL ? Usage.OUTLINE : Usage.WHOLE;
    }

    @Override
    public Kernel open(TaskContext context) {
      return arguments ->
          this == NOT ? not(Vectors.asLongs(arguments.column(0))) : isNull(arguments.column(0));
    }

    private static Vector not(LongVector flags) {
      long[] results = new long[flags.size()];
      for (int row = 0; row < results.length; row++) {
        results[row] = flags.values()[row] ^ 1;
      }
      return new LongVector(ScalarType.BOOLEAN, results.length, results, flags.nulls());
    }

    private static Vector isNull(Vector values) {
      long[] results = new long[values.size()];
      for (int row = 0; row < results.length; row++) {
        results[row] = values.isNull(row) ? 1 : 0;
      }
      return new LongVector(ScalarType.BOOLEAN, results.length, results, null);
    }
  }
}
