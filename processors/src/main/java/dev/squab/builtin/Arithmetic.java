package dev.squab.builtin;

import dev.squab.function.ScalarFunction;
import dev.squab.type.ScalarType;

/**
 * Arithmetic on two operands of one numeric type. Whole numbers wrap around. A null operand gives
 * null, and so does a zero divisor, which is counted.
 */
public final class Arithmetic {
  private Arithmetic() {}

  public static ScalarFunction add(ScalarType type) {
    return new Calculation(Calculation.Operator.ADD, type);
  }

  public static ScalarFunction subtract(ScalarType type) {
    return new Calculation(Calculation.Operator.SUBTRACT, type);
  }

  public static ScalarFunction multiply(ScalarType type) {
    return new Calculation(Calculation.Operator.MULTIPLY, type);
  }

  public static ScalarFunction divide(ScalarType type) {
    return new Calculation(Calculation.Operator.DIVIDE, type);
  }

  public static ScalarFunction remainder(ScalarType type) {
    return new Calculation(Calculation.Operator.REMAINDER, type);
  }

  /** Takes one operand. */
  public static ScalarFunction negate(ScalarType type) {
    return new Calculation(Calculation.Operator.NEGATE, type);
  }
}
