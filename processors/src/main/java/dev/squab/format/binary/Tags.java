package dev.squab.format.binary;

/** The byte before each value in BinStorage's files. All numbers there are big-endian. */
final class Tags {
  static final byte NULL = 1;
  static final byte BOOLEAN = 5;
  static final byte BYTE = 6;
  static final byte INT = 10;
  static final byte LONG = 15;
  static final byte FLOAT = 20;
  static final byte DOUBLE = 25;

  /** Milliseconds, then two bytes of the zone's offset in minutes. */
  static final byte DATETIME = 30;

  /** With its length in two bytes. */
  static final byte STRING = 55;

  /** These four have their length in four bytes. */
  static final byte BYTES = 50;

  static final byte LONG_STRING = 60;
  static final byte BIG_INTEGER = 65;
  static final byte BIG_DECIMAL = 70;

  /** Maps and tuples count their parts in four bytes, and bags in eight. */
  static final byte MAP = 100;

  static final byte TUPLE = 110;
  static final byte BAG = 120;

  /** A class's name as a string, then whatever that class writes. */
  static final byte WRITABLE = 123;

  /** The four bytes that start a row: a marker of three, and the tag of a tuple. */
  static final int ROW = 0x01020300 | TUPLE;

  private Tags() {}
}
