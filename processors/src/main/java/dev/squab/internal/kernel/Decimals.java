package dev.squab.internal.kernel;

import dev.squab.vector.Vectors;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads any number as a decimal. */
public final class Decimals {
  private Decimals() {}

  public static BigDecimal of(Object value) {
    Number number = Vectors.expect(Number.class, value);
    if (number instanceof BigDecimal decimal) {
      return decimal;
    } else if (number instanceof BigInteger whole) {
      return new BigDecimal(whole);
    }
    return number instanceof Double || number instanceof Float
        ? BigDecimal.valueOf(number.doubleValue())
        : BigDecimal.valueOf(number.longValue());
  }
}
