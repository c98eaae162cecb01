package dev.squab.internal.kernel;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import java.util.stream.LongStream;

/**
 * Reads numbers in their usual spelling from bytes, eight digits at a time. It declines any other.
 */
final class PlainNumbers {
  static final long NOT_PLAIN = Long.MIN_VALUE;

  private static final long ZEROS = 0x3030303030303030L;

  private static final int MAX_DIGITS = 18;
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> 10 * power).limit(MAX_DIGITS + 1).toArray();

  private PlainNumbers() {}

  /** An optional minus and up to 18 digits, or else {@link #NOT_PLAIN}. */
  static long whole(byte[] data, int start, int length) {
    if (length == 0 || start + length > data.length - Long.BYTES) {
      return NOT_PLAIN;
    }
    int sign = data[start] == '-' ? 1 : 0;
    long magnitude = length == sign ? -1 : digits(data, start + sign, length - sign);
    return magnitude < 0 ? NOT_PLAIN : (magnitude ^ -sign) + sign;
  }

  /** The whole part of a real number that is in an int's range, or else {@link #NOT_PLAIN}. */
  static long truncated(byte[] data, int start, int length) {
    double real = real(data, start, length, false);
    return Math.abs(real) < Integer.MAX_VALUE ? (long) real : NOT_PLAIN;
  }

  /** The number as Java reads it, as a float if {@code narrow}; or else NaN. */
  static double real(byte[] data, int start, int length, boolean narrow) {
    if (length > 0 && start + length <= data.length - Long.BYTES) {
      int sign = data[start] == '-' ? 1 : 0;
      int from = start + sign;
      int size = length - sign;
      int point = Math.min(size, Lanes.first(Lanes.equal(Words.getLong(data, from), '.')));
      int decimals = Math.max(0, size - point - 1);
      // Both operands are then exact, and one division rounds correctly.
      if (point > 0
          && point + decimals <= (narrow ? 7 : 15)
          && (point == size || data[from + point] == '.')) {
        long units = digits(data, from, point);
        long fraction = decimals == 0 ? 0 : digits(data, from + point + 1, decimals);
        if ((units | fraction) >= 0) {
          double magnitude =
              (double) (units * POWERS_OF_TEN[decimals] + fraction)
                  / (double) POWERS_OF_TEN[decimals];
          double rounded = narrow ? (float) magnitude : magnitude;
          return sign == 0 ? rounded : -rounded;
        }
      }
    }
    // Words such as NULL are turned away here, since the parser would throw, which is slow.
    boolean endsInDigit = length > 0 && Character.isDigit(data[start + length - 1]);
    return endsInDigit ? anyReal(data, start, length, narrow) : Double.NaN;
  }

  private static double anyReal(byte[] data, int start, int length, boolean narrow) {
    try {
      return narrow
          ? JavaFloatParser.parseFloat(data, start, length)
          : JavaDoubleParser.parseDouble(data, start, length);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** One to 18 digits, or else a negative number. */
  private static long digits(byte[] data, int start, int count) {
    if (count <= Long.BYTES) {
      return word(data, start, count);
    }
    long high = count > MAX_DIGITS ? -1 : digits(data, start, count - Long.BYTES);
    long low = word(data, start + count - Long.BYTES, Long.BYTES);
    return (high | low) < 0 ? -1 : high * 100_000_000 + low;
  }

  private static long word(byte[] data, int start, int count) {
    // Shifting drops the bytes that follow, and pads with leading zeros.
    long digits = (Words.getLong(data, start) ^ ZEROS) << (Long.SIZE - Byte.SIZE * count);
    if (((digits | (digits + 0x76 * Lanes.ONES)) & Lanes.FLAGS) != 0) {
      return -1;
    }
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
    long quads = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (quads * 10_000 + (quads >>> 32)) & 0xFFFFFFFFL;
  }
}
