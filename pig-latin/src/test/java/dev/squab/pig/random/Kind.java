package dev.squab.pig.random;

/** What a column holds, in as much detail as keeps a script's rows the same on every run. */
enum Kind {
  INT("int"),
  LONG("long"),
  /** Floats and doubles are multiples of a power of two, so their sums do not depend on order. */
  FLOAT("float"),
  DOUBLE("double"),
  /** A double that may be any fraction, and so is never summed. */
  FRACTION("double"),
  TEXT("chararray"),
  BOOLEAN("boolean"),
  DATETIME("datetime"),
  UNTYPED_NUMBER("bytearray"),
  UNTYPED_TEXT("bytearray"),
  TUPLE(""),
  BAG(""),
  MAP("map[]");

  private final String pigType;

  Kind(String pigType) {
    this.pigType = pigType;
  }

  String pigType() {
    return pigType;
  }

  boolean isScalar() {
    return this != TUPLE && this != BAG && this != MAP;
  }

  boolean isNumber() {
    return this == INT || this == LONG || this == FLOAT || this == DOUBLE;
  }

  boolean isUntyped() {
    return this == UNTYPED_NUMBER || this == UNTYPED_TEXT;
  }
}
