package dev.squab.builtin;

import static java.util.Objects.requireNonNull;

import dev.squab.function.Kernel;
import dev.squab.internal.kernel.Decimals;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One arithmetic operator on one type. */
record Calculation(Operator operator, @Override ScalarType type) implements TotalFunction {
  private static final int LEAST_QUOTIENT_SCALE = 6;

  enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    NEGATE("-");

    final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }
  }

  @Override
  public String name() {
    return operator.symbol;
  }

  @Override
  public Kernel open(TaskContext context) {
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    Tally zeros = context.tally(name(), "divided by zero");
    return operands -> {
      Vector left = operands.column(0);
      Vector right = operands.column(operands.width() - 1);
      boolean[] nulls = Vectors.eitherNull(left, right);
      if (divides) {
        nulls = withZeroDivisors(left, right, nulls, zeros);
      }
      return switch (type) {
        case INT, LONG -> wholes(Vectors.asLongs(left), Vectors.asLongs(right), nulls);
        case FLOAT, DOUBLE -> reals(Vectors.asDoubles(left), Vectors.asDoubles(right), nulls);
        default -> bigs(left, right, nulls);
      };
    };
  }

  private boolean @Nullable [] withZeroDivisors(
      Vector left, Vector right, boolean @Nullable [] nulls, Tally zeros) {
    boolean[] found = nulls;
    for (int row = 0; row < right.size(); row++) {
      if ((nulls == null || !nulls[row]) && isZero(right, row)) {
        if (found == null || found == nulls) {
          found = nulls == null ? new boolean[right.size()] : Arrays.copyOf(nulls, right.size());
        }
        found[row] = true;
        int dividend = row;
        zeros.add(() -> left.get(dividend));
      }
    }
    zeros.saw(right.size());
    return found;
  }

  /** Negative zero is not, as for Pig: it gives an infinity. */
  private static boolean isZero(Vector divisors, int row) {
    if (divisors instanceof LongVector wholes) {
      return wholes.values()[row] == 0;
    } else if (divisors instanceof DoubleVector reals) {
      return Double.doubleToRawLongBits(reals.values()[row]) == 0;
    }
    return Decimals.of(requireNonNull(divisors.get(row))).signum() == 0;
  }

  private Vector wholes(LongVector leftVector, LongVector rightVector, boolean @Nullable [] nulls) {
    long[] left = leftVector.values();
    long[] right = rightVector.values();
    long[] results = new long[leftVector.size()];
    int unusedBits = type == ScalarType.INT ? Integer.SIZE : 0;
    for (int row = 0; row < results.length; row++) {
      long result =
          switch (operator) {
            case ADD -> left[row] + right[row];
            case SUBTRACT -> left[row] - right[row];
            case MULTIPLY -> left[row] * right[row];
            case DIVIDE -> right[row] == 0 ? 0 : left[row] / right[row];
            case REMAINDER -> right[row] == 0 ? 0 : left[row] % right[row];
            case NEGATE -> -left[row];
          };
      results[row] = result << unusedBits >> unusedBits;
    }
    return new LongVector(type, results.length, results, nulls);
  }

  /** One operation on doubles, rounded to a float, is that operation on floats. */
  private Vector reals(
      DoubleVector leftVector, DoubleVector rightVector, boolean @Nullable [] nulls) {
    double[] left = leftVector.values();
    double[] right = rightVector.values();
    double[] results = new double[leftVector.size()];
    for (int row = 0; row < results.length; row++) {
      double result =
          switch (operator) {
            case ADD -> left[row] + right[row];
            case SUBTRACT -> left[row] - right[row];
            case MULTIPLY -> left[row] * right[row];
            case DIVIDE -> left[row] / right[row];
            case REMAINDER -> left[row] % right[row];
            case NEGATE -> -left[row];
          };
      results[row] = type == ScalarType.FLOAT ? (float) result : result;
    }
    return new DoubleVector(type, results.length, results, nulls);
  }

  private Vector bigs(Vector left, Vector right, boolean @Nullable [] nulls) {
    @Nullable Object[] results = new Object[left.size()];
    for (int row = 0; row < results.length; row++) {
      if (nulls == null || !nulls[row]) {
        BigDecimal result =
            big(
                Decimals.of(requireNonNull(left.get(row))),
                Decimals.of(requireNonNull(right.get(row))));
        results[row] = type == ScalarType.BIG_INTEGER ? result.toBigInteger() : result;
      }
    }
    return new ObjectVector(results.length, results);
  }

  private BigDecimal big(BigDecimal left, BigDecimal right) {
    return switch (operator) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> left.multiply(right);
      case NEGATE -> left.negate();
      case DIVIDE ->
          type == ScalarType.BIG_INTEGER
              ? left.divideToIntegralValue(right)
              : left.divide(
                  right,
                  Math.max(LEAST_QUOTIENT_SCALE, left.scale() + right.precision() + 1),
                  RoundingMode.HALF_UP);
      // As in Pig, that of big integers is never negative.
      case REMAINDER ->
          type == ScalarType.BIG_INTEGER
              ? new BigDecimal(left.toBigInteger().mod(right.toBigInteger().abs()))
              : left.remainder(right);
    };
  }
}
