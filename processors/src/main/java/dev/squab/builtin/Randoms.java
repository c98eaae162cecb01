package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.DoubleVector;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Random numbers that come out the same when a task runs again. */
public final class Randoms {
  private Randoms() {}

  /** A double from 0 up to, not including, 1. */
  public static ScalarFunction uniform() {
    return new Uniform();
  }

  private record Uniform() implements ScalarFunction {
    @Override
    public String name() {
      return "RANDOM";
    }

    @Override
    public Type type() {
      return ScalarType.DOUBLE;
    }

    @Override
    public Kernel open(TaskContext context) {
      SplittableRandom random = new SplittableRandom(context.randomSeed());
      return arguments -> {
        double[] values = new double[arguments.size()];
        Arrays.setAll(values, row -> random.nextDouble());
        return new DoubleVector(ScalarType.DOUBLE, values.length, values, null);
      };
    }
  }
}
