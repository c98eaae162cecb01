package dev.squab.builtin;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.internal.kernel.AverageAccumulator;
import dev.squab.internal.kernel.CountAccumulator;
import dev.squab.internal.kernel.Fold;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;

/** The common aggregates. All but the counts skip nulls, and give null if nothing is left. */
public final class Aggregates {
  private Aggregates() {}

  /** Takes no argument. */
  public static AggregateFunction countRows() {
    return new Builtin("COUNT_STAR", ScalarType.LONG, ScalarType.LONG);
  }

  /** Counts the arguments that are not null. */
  public static AggregateFunction count() {
    return new Builtin("COUNT", ScalarType.LONG, ScalarType.LONG);
  }

  /** Ints add up to a long, which wraps around, and floats to a double. */
  public static AggregateFunction sum(ScalarType argument) {
    return new Builtin("SUM", argument, widened(argument));
  }

  /** A double, or for big numbers a decimal. */
  public static AggregateFunction average(ScalarType argument) {
    boolean big = argument == ScalarType.BIG_INTEGER || argument == ScalarType.BIG_DECIMAL;
    return new Builtin("AVG", argument, big ? ScalarType.BIG_DECIMAL : ScalarType.DOUBLE);
  }

  /** Of doubles, NaN if any is. */
  public static AggregateFunction min(ScalarType argument) {
    return new Builtin("MIN", argument, argument);
  }

  /** Of doubles, NaN if any is. */
  public static AggregateFunction max(ScalarType argument) {
    return new Builtin("MAX", argument, argument);
  }

  private static ScalarType widened(ScalarType type) {
    return type == ScalarType.INT
        ? ScalarType.LONG
        : type == ScalarType.FLOAT ? ScalarType.DOUBLE : type;
  }

  private record Builtin(@Override String name, ScalarType argument, @Override ScalarType type)
      implements AggregateFunction {
    @Override
    public Accumulator open(TaskContext context) {
      return switch (name) {
        case "COUNT", "COUNT_STAR" -> new CountAccumulator();
        case "AVG" -> new AverageAccumulator(Fold.SUM.accumulator(widened(argument)), type);
        default -> Fold.valueOf(name).accumulator(type);
      };
    }
  }
}
