package dev.squab.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.builtin.DateTimes;
import dev.squab.internal.record.ByteWriter;
import dev.squab.task.Setting;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints one value as a text file shows it. */
public final class TextPrinter {
  /** The JDK prints a number of so few digits just as it was written, so it need not be asked. */
  private static final int DOUBLE_DECIMALS = 6;

  private static final int FLOAT_DECIMALS = 2;
  private static final double FLOAT_LIMIT = 1e4;

  /** Outside these, the JDK uses an exponent. */
  private static final double LEAST_PLAIN = 1e-3;

  private static final double PLAIN_LIMIT = 1e7;

  private static final long ZEROS = 0x3030303030303030L;
  private static final int EIGHT_DIGITS = 100_000_000;

  private TextPrinter() {}

  public static void print(Vector values, int row, ByteWriter out) {
    if (values.isNull(row)) {
      return;
    }
    if (values instanceof LongVector wholes && wholes.type() != ScalarType.BOOLEAN) {
      printWhole(wholes.values()[row], out);
    } else if (values instanceof DoubleVector reals) {
      printReal(reals.values()[row], reals.type() == ScalarType.FLOAT, out);
    } else if (values instanceof BytesVector texts) {
      out.put(texts.data(), texts.starts()[row], texts.lengths()[row]);
    } else if (values instanceof TupleVector tuples) {
      out.putByte('(');
      for (int field = 0; field < tuples.width(row); field++) {
        separate(field, out);
        print(tuples.field(field), row, out);
      }
      out.putByte(')');
    } else if (values instanceof BagVector bags) {
      out.putByte('{');
      for (int element = 0; element < bags.lengths()[row]; element++) {
        separate(element, out);
        print(bags.elements(), bags.starts()[row] + element, out);
      }
      out.putByte('}');
    } else if (values instanceof EntryVector maps) {
      printMap(maps, row, out);
    } else {
      print(values.get(row), 0, out);
    }
  }

  private static void printMap(EntryVector maps, int row, ByteWriter out) {
    Vector keys = maps.keys();
    Vector values = maps.values();
    int start = maps.entries().starts()[row];
    int length = maps.entries().lengths()[row];
    out.putByte('[');
    for (int entry = 0; entry < length; entry++) {
      separate(entry, out);
      print(keys, start + entry, out);
      out.putByte('#');
      print(values, start + entry, out);
    }
    out.putByte(']');
  }

  private static void print(@Nullable Object value, int depth, ByteWriter out) {
    Setting.checkNesting(depth);
    int position = 0;
    if (value instanceof Bytes bytes) {
      out.put(bytes.array(), 0, bytes.array().length);
    } else if (value instanceof Tuple tuple) {
      out.putByte('(');
      for (; position < tuple.size(); position++) {
        separate(position, out);
        print(tuple.get(position), depth + 1, out);
      }
      out.putByte(')');
    } else if (value instanceof Bag bag) {
      out.putByte('{');
      for (Tuple tuple : bag) {
        separate(position++, out);
        print(tuple, depth + 1, out);
      }
      out.putByte('}');
    } else if (value instanceof Map<?, ?> map) {
      out.putByte('[');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        separate(position++, out);
        print(entry.getKey(), depth + 1, out);
        out.putByte('#');
        print(entry.getValue(), depth + 1, out);
      }
      out.putByte(']');
    } else if (value != null) {
      printString(
          value instanceof ZonedDateTime time ? DateTimes.format(time) : value.toString(), out);
    }
  }

  private static void separate(int position, ByteWriter out) {
    if (position > 0) {
      out.putByte(',');
    }
  }

  private static void printString(String text, ByteWriter out) {
    byte[] bytes = text.getBytes(UTF_8);
    out.put(bytes, 0, bytes.length);
  }

  private static void printWhole(long value, ByteWriter out) {
    if (value == Long.MIN_VALUE) {
      printString(Long.toString(value), out);
    } else if (value < 0) {
      out.putByte('-');
      printWhole(-value, out);
    } else if (value >= EIGHT_DIGITS) {
      printWhole(value / EIGHT_DIGITS, out);
      out.putLong(digits((int) (value % EIGHT_DIGITS)) | ZEROS);
    } else {
      long digits = digits((int) value);
      int leadingZeros = Math.min(Long.numberOfTrailingZeros(digits) >>> 3, Long.BYTES - 1);
      out.putLong((digits | ZEROS) >>> (leadingZeros * Byte.SIZE));
      out.setSize(out.size() - leadingZeros);
    }
  }

  private static void printReal(double value, boolean narrow, ByteWriter out) {
    double magnitude = Math.abs(value);
    int decimals = narrow ? FLOAT_DECIMALS : DOUBLE_DECIMALS;
    int scale = narrow ? 100 : 1_000_000;
    long scaled = Math.round(magnitude * scale);
    double reread = narrow ? (float) ((double) scaled / scale) : (double) scaled / scale;
    if (reread != magnitude
        || magnitude >= (narrow ? FLOAT_LIMIT : PLAIN_LIMIT)
        || (magnitude < LEAST_PLAIN && magnitude != 0)) {
      printString(narrow ? Float.toString((float) value) : Double.toString(value), out);
      return;
    }
    if (Double.doubleToRawLongBits(value) < 0) {
      out.putByte('-');
    }
    long units = narrow ? scaled / 100 : scaled / 1_000_000;
    printWhole(units, out);
    out.putByte('.');
    long fraction =
        digits((int) (scaled - units * scale)) >>> ((Long.BYTES - decimals) * Byte.SIZE);
    out.putLong(fraction | ZEROS);
    out.setSize(out.size() - Math.min(Long.numberOfLeadingZeros(fraction) >>> 3, Long.BYTES - 1));
  }

  /** The eight decimal digits of a number, one to a byte, the highest in the lowest byte. */
  private static long digits(int value) {
    long quads = (value / 10_000) | ((long) (value % 10_000) << 32);
    long highPairs = ((quads * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = highPairs | ((quads - 100 * highPairs) << 16);
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | ((pairs - 10 * tens) << 8);
  }
}
