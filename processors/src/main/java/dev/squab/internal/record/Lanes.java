package dev.squab.internal.record;

/** Tests the eight bytes of a word at once. A flag is the high bit of the byte that it is about. */
public final class Lanes {
  public static final long ONES = 0x0101010101010101L;
  public static final long FLAGS = ONES << 7;

  private Lanes() {}

  public static long equal(long word, int wanted) {
    return matching(word, (wanted & 0xFF) * ONES);
  }

  /** Flags the bytes that equal the pattern's in the same lane. */
  static long matching(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & ~FLAGS) + ~FLAGS) | difference) & FLAGS;
  }

  /** Both limits are ASCII, and are included. */
  public static long between(long word, char least, char greatest) {
    long low = word & ~FLAGS;
    return (low + (0x80 - least) * ONES) & ~((low + (0x7F - greatest) * ONES) | word) & FLAGS;
  }

  /** The index of the first flagged byte, or 8. */
  public static int first(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  /** The first position of a byte in a range, or else the range's end. */
  public static int indexOf(byte[] data, int from, int to, int wanted) {
    int at = from;
    for (; at < to && at <= data.length - Long.BYTES; at += Long.BYTES) {
      long found = equal(Words.getLong(data, at), wanted);
      if (found != 0) {
        return Math.min(to, at + first(found));
      }
    }
    while (at < to && data[at] != (byte) wanted) {
      at++;
    }
    return Math.min(to, at);
  }
}
