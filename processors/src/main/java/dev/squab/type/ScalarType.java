package dev.squab.type;

import java.util.Locale;

/** The types without parts. Each names the class of its values. */
public enum ScalarType implements Type {
  /** {@link Boolean}. */
  BOOLEAN,
  /** {@link Integer}. */
  INT,
  /** {@link Long}. */
  LONG,
  /** {@link Float}. */
  FLOAT,
  /** {@link Double}. */
  DOUBLE,
  /** {@link String}. */
  STRING,
  /** Usually {@link dev.squab.value.Bytes}, but any value at all. */
  UNTYPED,
  /** {@link java.time.ZonedDateTime}, to the millisecond. */
  DATETIME,
  /** {@link java.math.BigInteger}. */
  BIG_INTEGER,
  /** {@link java.math.BigDecimal}. */
  BIG_DECIMAL;

  @Override
  public String toString() {
    return name().replace("_", "").toLowerCase(Locale.ROOT);
  }
}
