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
 * Writes values so that their bytes compare, unsigned, as {@link dev.squab.value.ValueOrder}
 * compares the values. No encoding is a prefix of another, so keys can be concatenated, and
 * inverted to descend. Equal values get equal bytes, which makes this the one test of a key's
 * equality too.
 */
final class KeyEncoding {
  private static final int NULL = 0;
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

  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private KeyEncoding() {}

  static void write(Vector vector, int row, ByteWriter out) {
    if (vector.isNull(row)) {
      out.putByte(NULL);
    } else if (vector instanceof BytesVector bytes) {
      writeBytes(bytes.type(), bytes.data(), bytes.starts()[row], bytes.lengths()[row], out);
    } else if (vector instanceof LongVector longs) {
      long value = longs.values()[row];
      if (longs.type() == ScalarType.BOOLEAN) {
        out.putByte(FALSE + (int) value);
      } else {
        writeWhole(longs.type() == ScalarType.INT ? INT : LONG, value, out);
      }
    } else if (vector instanceof DoubleVector doubles) {
      writeReal(doubles.type() == ScalarType.FLOAT ? FLOAT : DOUBLE, doubles.values()[row], out);
    } else {
      writeNested(vector, row, out);
    }
  }

  /** Turns what was written since {@code start} into its descending form. */
  static void invert(ByteWriter out, int start) {
    for (int at = start; at < out.size; at += Long.BYTES) {
      Words.putLong(out.array, at, ~Words.getLong(out.array, at));
    }
  }

  private static void writeNested(Vector vector, int row, ByteWriter out) {
    if (vector instanceof TupleVector tuples) {
      int width = tuples.width(row);
      out.putByte(TUPLE);
      writeWhole(INT, width, out);
      for (int field = 0; field < width; field++) {
        write(tuples.field(field), row, out);
      }
    } else {
      writeObject(vector.get(row), out);
    }
  }

  private static void writeObject(@Nullable Object value, ByteWriter out) {
    if (value == null) {
      out.putByte(NULL);
    } else if (value instanceof String text) {
      byte[] encoded = text.getBytes(UTF_8);
      writeBytes(ScalarType.STRING, encoded, 0, encoded.length, out);
    } else if (value instanceof Bytes bytes) {
      writeBytes(ScalarType.UNTYPED, bytes.array(), 0, bytes.array().length, out);
    } else if (value instanceof Integer || value instanceof Long) {
      writeWhole(value instanceof Long ? LONG : INT, ((Number) value).longValue(), out);
    } else if (value instanceof Float || value instanceof Double) {
      writeReal(value instanceof Double ? DOUBLE : FLOAT, ((Number) value).doubleValue(), out);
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

  private static void writeWhole(int zeroTag, long value, ByteWriter out) {
    long sign = value >> 63;
    int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ sign)) >>> 3;
    byte[] array = out.reserve(1 + Long.BYTES);
    array[out.size] = (byte) (zeroTag + (bytes ^ sign));
    Words.putLong(array, out.size + 1, Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * bytes)));
    out.size += 1 + bytes;
  }

  private static void writeReal(int tag, double value, ByteWriter out) {
    long bits = Double.doubleToLongBits(value);
    out.putByte(tag);
    out.putLong(Long.reverseBytes(bits ^ ((bits >> 63) | Long.MIN_VALUE)));
  }

  /** The sign, then the exponent and the digits without trailing zeros. */
  private static void writeDecimal(int tag, BigDecimal number, ByteWriter out) {
    out.putByte(tag);
    out.putByte(1 + number.signum());
    if (number.signum() != 0) {
      int start = out.size;
      BigDecimal magnitude = number.abs().stripTrailingZeros();
      writeWhole(INT, (long) magnitude.precision() - magnitude.scale(), out);
      writeObject(magnitude.unscaledValue().toString(), out);
      if (number.signum() < 0) {
        invert(out, start);
      }
    }
  }

  /** The bytes and a zero. Plain ASCII is copied a word at a time; the rest needs a closer look. */
  private static void writeBytes(
      ScalarType type, byte[] data, int start, int length, ByteWriter out) {
    byte[] array = out.reserve(length + 2);
    array[out.size++] = (byte) (type == ScalarType.STRING ? STRING : BYTES);
    if (start + length <= data.length - Long.BYTES) {
      int at = out.size;
      long unusual = 0;
      int done = 0;
      for (; done <= length - Long.BYTES; done += Long.BYTES) {
        long word = Words.getLong(data, start + done);
        unusual |= word | (word - 2 * ONES);
        Words.putLong(array, at + done, word);
      }
      long tailMask = ~(-1L << ((length - done) * Byte.SIZE));
      long tail = Words.getLong(data, start + done) & tailMask;
      unusual |= (tail | (tail - 2 * ONES)) & tailMask;
      if ((unusual & HIGH_BITS) == 0) {
        Words.putLong(array, at + done, tail);
        out.size = at + length + 1;
        return;
      }
    }
    writeEscaped(type == ScalarType.STRING, data, start, length, out);
  }

  private static void writeEscaped(
      boolean string, byte[] data, int start, int length, ByteWriter out) {
    for (int i = start; i < start + length; i++) {
      int unit = data[i] & 0xFF;
      if (unit <= 1) {
        out.putByte(1);
        unit++;
      } else if (string) {
        unit = BytesVector.utf16Rank(unit);
      }
      out.putByte(unit);
    }
    out.putByte(0);
  }
}
