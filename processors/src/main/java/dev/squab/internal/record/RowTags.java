package dev.squab.internal.record;

/** The byte that starts each value in an encoded row, and what follows it. */
final class RowTags {
  static final int NULL = 0;
  static final int FALSE = 1;
  static final int TRUE = 2;

  /** Then the eight bytes of a double. */
  static final int FLOAT = 3;

  static final int DOUBLE = 4;

  /** Then a four-byte length, and the bytes. */
  static final int STRING = 5;

  static final int BYTES = 6;

  /** Then the number of fields, elements or entries as an int value, and each of them. */
  static final int TUPLE = 7;

  static final int BAG = 8;
  static final int MAP = 9;

  /** Then the milliseconds and the zone's name, as values. */
  static final int DATETIME = 10;

  /** Then the two's complement bytes, as a value. */
  static final int BIG_INTEGER = 11;

  /** Then the scale and the unscaled number, as values. */
  static final int BIG_DECIMAL = 12;

  /** Plus the number of fields, which is below {@link #NARROW_LIMIT}; then each of them. */
  static final int NARROW_TUPLE = 16;

  static final int NARROW_LIMIT = 16;

  /** Plus the number of bytes that follow, less one. */
  static final int INT = 32;

  static final int LONG = 40;

  /** Plus the length, which is below {@link #SHORT_LIMIT}; then the bytes. */
  static final int SHORT_STRING = 48;

  static final int SHORT_LIMIT = 104;
  static final int SHORT_BYTES = SHORT_STRING + SHORT_LIMIT;

  private RowTags() {}
}
