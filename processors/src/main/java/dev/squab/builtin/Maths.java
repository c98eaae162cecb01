package dev.squab.builtin;

import dev.squab.function.ScalarFunction;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;

/** Functions of one number, as {@link Math} has them. Null gives null. */
public final class Maths {
  private Maths() {}

  /** Of an int, long, float or double, in the same type. */
  public static ScalarFunction abs(ScalarType type) {
    return new Abs(type);
  }

  /** A float to the nearest int, or a double to the nearest long. */
  public static ScalarFunction round(ScalarType argument) {
    return new Round(argument == ScalarType.FLOAT ? ScalarType.INT : ScalarType.LONG);
  }

  /** The functions from a double to a double. */
  public enum Real implements StatelessFunction {
    ACOS,
    ASIN,
    ATAN,
    CBRT,
    CEIL,
    COS,
    COSH,
    EXP,
    FLOOR,
    LOG,
    LOG10,
    SIN,
    SINH,
    SQRT,
    TAN,
    TANH;

    @Override
    public Type type() {
      return ScalarType.DOUBLE;
    }

    @Override
    public Vector apply(Batch arguments) {
      DoubleVector reals = Vectors.asDoubles(arguments.column(0));
      double[] results = new double[reals.size()];
      for (int row = 0; row < results.length; row++) {
        results[row] = of(reals.values()[row]);
      }
      return new DoubleVector(ScalarType.DOUBLE, results.length, results, reals.nulls());
    }

    private double of(double value) {
      return switch (this) {
        case ACOS -> Math.acos(value);
        case ASIN -> Math.asin(value);
        case ATAN -> Math.atan(value);
        case CBRT -> Math.cbrt(value);
        case CEIL -> Math.ceil(value);
        case COS -> Math.cos(value);
        case COSH -> Math.cosh(value);
        case EXP -> Math.exp(value);
        case FLOOR -> Math.floor(value);
        case LOG -> Math.log(value);
        case LOG10 -> Math.log10(value);
        case SIN -> Math.sin(value);
        case SINH -> Math.sinh(value);
        case SQRT -> Math.sqrt(value);
        case TAN -> Math.tan(value);
        case TANH -> Math.tanh(value);
      };
    }
  }

  private record Abs(@Override ScalarType type) implements StatelessFunction {
    @Override
    public String name() {
      return "ABS";
    }

    @Override
    public Vector apply(Batch arguments) {
      Vector numbers = arguments.column(0);
      if (type == ScalarType.INT || type == ScalarType.LONG) {
        long[] values = Vectors.asLongs(numbers).values();
        long[] results = new long[numbers.size()];
        for (int row = 0; row < results.length; row++) {
          results[row] =
              type == ScalarType.INT ? Math.abs((int) values[row]) : Math.abs(values[row]);
        }
        return new LongVector(type, results.length, results, numbers.nulls());
      }
      double[] values = Vectors.asDoubles(numbers).values();
      double[] results = new double[numbers.size()];
      for (int row = 0; row < results.length; row++) {
        results[row] = Math.abs(values[row]);
      }
      return new DoubleVector(type, results.length, results, numbers.nulls());
    }
  }

  private record Round(@Override ScalarType type) implements StatelessFunction {
    @Override
    public String name() {
      return "ROUND";
    }

    @Override
    public Vector apply(Batch arguments) {
      DoubleVector reals = Vectors.asDoubles(arguments.column(0));
      long[] results = new long[reals.size()];
      for (int row = 0; row < results.length; row++) {
        double value = reals.values()[row];
        results[row] = type == ScalarType.INT ? Math.round((float) value) : Math.round(value);
      }
      return new LongVector(type, results.length, results, reals.nulls());
    }
  }
}
