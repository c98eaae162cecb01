package dev.squab.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes values so that their bytes compare, unsigned, in the values' order. No encoding is a
 * prefix of another, so keys can be concatenated, and inverted to descend. Equal values get equal
 * bytes, which makes this the one test of a key's equality too.
 */
enum KeyEncoding {
  /** Compares as {@link dev.squab.value.ValueOrder} does. */
  SORTED,
  /**
   * Compares in {@link dev.squab.expression.SortKey.Direction#GROUPED} order. Text needs no
   * escapes.
   */
  GROUPED;

  private static final int NULL_FIRST = 0;
  private static final int NULL_LAST = 0xFE;
  private static final int FALSE = 1;

  /** Zero's tag. Those around it give the sign and the number of bytes, which keeps keys short. */
  private static final int INT = 16;

  private static final int LONG = 40;
  private static final int FLOAT = 56;
  private static final int DOUBLE = 57;
  private static final int DATETIME = 72;
  private static final int BYTES = 88;
  private static final int STRING = 89;
  private static final int BIG_INTEGER = 90;
  private static final int BIG_DECIMAL = 91;
  private static final int MAP = 92;
  private static final int TUPLE = 93;
  private static final int BAG = 94;

  /** The most that a number takes. */
  static final int NUMBER_BYTES = 1 + Long.BYTES;

  /** How far past its end a value may write. */
  static final int OVERRUN_BYTES = 2 * Long.BYTES;

  /** Half of the tags of a whole number. */
  private static final int TAGS_PER_SIGN = 9;

  private static final int LONG_TEXT = 0xFF;

  /** The most that text of this length takes. */
  static int maxBytes(int length) {
    return 2 + 2 * length;
  }

  /** Like the next two, it writes each row's value at that row's end, and moves the end on. */
  void append(LongVector column, byte[] out, int[] ends) {
    long[] values = column.values();
    ScalarType type = column.type();
    int zeroTag = type == ScalarType.INT ? INT : LONG;
    for (int row = 0; row < column.size(); row++) {
      if (column.isNull(row) || type == ScalarType.BOOLEAN) {
        out[ends[row]++] = (byte) (column.isNull(row) ? nullTag() : FALSE + values[row]);
      } else {
        ends[row] = putWhole(zeroTag, values[row], out, ends[row]);
      }
    }
  }

  void append(DoubleVector column, byte[] out, int[] ends) {
    double[] values = column.values();
    int tag = column.type() == ScalarType.FLOAT ? FLOAT : DOUBLE;
    for (int row = 0; row < column.size(); row++) {
      if (column.isNull(row)) {
        out[ends[row]++] = nullTag();
      } else {
        ends[row] = putReal(tag, values[row], out, ends[row]);
      }
    }
  }

  void append(BytesVector column, byte[] out, int[] ends) {
    byte[] data = column.data();
    int[] starts = column.starts();
    int[] lengths = column.lengths();
    int tag = column.type() == ScalarType.STRING ? STRING : BYTES;
    for (int row = 0; row < column.size(); row++) {
      if (column.isNull(row)) {
        out[ends[row]++] = nullTag();
      } else {
        ends[row] = putText(tag, data, starts[row], lengths[row], out, ends[row]);
      }
    }
  }

  /** What comes before the fields of a tuple. */
  void writeTupleStart(int width, ByteWriter out) {
    out.putByte(TUPLE);
    writeWhole(INT, width, out);
  }

  /** Writes one row of any vector. */
  void write(Vector vector, int row, ByteWriter out) {
    if (vector.isNull(row)) {
      out.putByte(nullTag());
    } else if (vector instanceof BytesVector texts) {
      int tag = texts.type() == ScalarType.STRING ? STRING : BYTES;
      writeText(tag, texts.data(), texts.starts()[row], texts.lengths()[row], out);
    } else if (vector instanceof TupleVector tuples) {
      writeTupleStart(tuples.width(row), out);
      for (int field = 0; field < tuples.width(row); field++) {
        write(tuples.field(field), row, out);
      }
    } else {
      writeObject(vector.get(row), out);
    }
  }

  /** Turns a value into its descending form. */
  static void invert(byte[] out, int start, int end) {
    for (int at = start; at < end; at += Long.BYTES) {
      Words.putLong(out, at, ~Words.getLong(out, at));
    }
  }

  private void writeObject(@Nullable Object value, ByteWriter out) {
    if (value == null) {
      out.putByte(nullTag());
    } else if (value instanceof String text) {
      byte[] encoded = text.getBytes(UTF_8);
      writeText(STRING, encoded, 0, encoded.length, out);
    } else if (value instanceof Bytes bytes) {
      writeText(BYTES, bytes.array(), 0, bytes.array().length, out);
    } else if (value instanceof Integer || value instanceof Long) {
      writeWhole(value instanceof Long ? LONG : INT, ((Number) value).longValue(), out);
    } else if (value instanceof Float || value instanceof Double) {
      int tag = value instanceof Double ? DOUBLE : FLOAT;
      out.size = putReal(tag, ((Number) value).doubleValue(), out.reserve(NUMBER_BYTES), out.size);
    } else if (value instanceof Boolean flag) {
      out.putByte(flag ? FALSE + 1 : FALSE);
    } else if (value instanceof ZonedDateTime time) {
      writeWhole(DATETIME, time.toInstant().toEpochMilli(), out);
    } else if (value instanceof BigInteger number) {
      writeDecimal(BIG_INTEGER, new BigDecimal(number), out);
    } else if (value instanceof BigDecimal number) {
      writeDecimal(BIG_DECIMAL, number, out);
    } else {
      List<@Nullable Object> parts = ValueOrder.parts(value);
      out.putByte(value instanceof Tuple ? TUPLE : value instanceof Bag ? BAG : MAP);
      writeWhole(INT, parts.size(), out);
      for (Object part : parts) {
        writeObject(part, out);
      }
    }
  }

  /** The sign, then the exponent and the digits without trailing zeros. */
  private void writeDecimal(int tag, BigDecimal number, ByteWriter out) {
    out.putByte(tag);
    out.putByte(1 + number.signum());
    if (number.signum() != 0) {
      int start = out.size;
      BigDecimal magnitude = number.abs().stripTrailingZeros();
      writeWhole(INT, (long) magnitude.precision() - magnitude.scale(), out);
      writeObject(magnitude.unscaledValue().toString(), out);
      if (number.signum() < 0) {
        invert(out.array, start, out.size);
      }
    }
  }

  private void writeWhole(int zeroTag, long value, ByteWriter out) {
    out.size = putWhole(zeroTag, value, out.reserve(NUMBER_BYTES), out.size);
  }

  private void writeText(int tag, byte[] data, int start, int length, ByteWriter out) {
    out.size = putText(tag, data, start, length, out.reserve(maxBytes(length)), out.size);
  }

  /** Like the methods below, it returns where the value ends. */
  private int putWhole(int zeroTag, long value, byte[] out, int at) {
    long sign = value >> 63;
    int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ sign)) >>> 3;
    long swapSigns = this == GROUPED ? -TAGS_PER_SIGN * (2 * sign + 1) : 0;
    out[at] = (byte) (zeroTag + (bytes ^ sign) + swapSigns);
    Words.putLong(out, at + 1, Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * bytes)));
    return at + 1 + bytes;
  }

  private int putReal(int tag, double value, byte[] out, int at) {
    long bits = Double.doubleToLongBits(value);
    out[at] = (byte) tag;
    Words.putLong(
        out,
        at + 1,
        Long.reverseBytes(this == GROUPED ? bits : bits ^ ((bits >> 63) | Long.MIN_VALUE)));
    return at + NUMBER_BYTES;
  }

  private byte nullTag() {
    return (byte) (this == GROUPED ? NULL_LAST : NULL_FIRST);
  }

  private int putText(int tag, byte[] data, int start, int length, byte[] out, int at) {
    out[at] = (byte) tag;
    return this == GROUPED
        ? putCounted(data, start, length, out, at + 1)
        : putTerminated(tag, data, start, length, out, at);
  }

  /** The length, and the bytes. */
  private static int putCounted(byte[] data, int start, int length, byte[] out, int from) {
    out[from] = (byte) Math.min(length, LONG_TEXT);
    int at = from + 1;
    if (length >= LONG_TEXT) {
      Words.putInt(out, at, Integer.reverseBytes(length));
      at += Integer.BYTES;
    }
    Words.copy(data, start, length, out, at);
    return at + length;
  }

  /**
   * After the tag, the bytes and a zero. Plain ASCII is copied two words at a time; the rest needs
   * a closer look.
   */
  private static int putTerminated(
      int tag, byte[] data, int start, int length, byte[] out, int at) {
    if (start + length <= data.length - 2 * Long.BYTES) {
      long unusual = 0;
      int done = 0;
      do {
        unusual |= copyWord(data, start + done, length - done, out, at + 1 + done);
        done += Long.BYTES;
        unusual |= copyWord(data, start + done, length - done, out, at + 1 + done);
        done += Long.BYTES;
      } while (done <= length);
      if ((unusual & Lanes.FLAGS) == 0) {
        return at + length + 2;
      }
    }
    return putEscaped(tag == STRING, data, start, length, out, at + 1);
  }

  /**
   * Copies up to eight bytes, padded with zeros. Any that is not plain sets a high bit in the
   * result.
   */
  private static long copyWord(byte[] data, int from, int left, byte[] out, int to) {
    long mask = Words.lowBytes(left);
    long word = Words.getLong(data, from) & mask;
    Words.putLong(out, to, word);
    return (word | (word - 2 * Lanes.ONES)) & mask;
  }

  private static int putEscaped(
      boolean string, byte[] data, int start, int length, byte[] out, int from) {
    int at = from;
    for (int i = start; i < start + length; i++) {
      int unit = data[i] & 0xFF;
      if (unit <= 1) {
        out[at++] = 1;
        unit++;
      }
      out[at++] = (byte) (string ? BytesVector.utf16Rank(unit) : unit);
    }
    out[at] = 0;
    return at + 1;
  }
}
