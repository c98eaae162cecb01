package dev.squab.internal.record;

/**
 * Finds bytes eight at a time and without branches. A mask has a bit for each of {@link #BLOCK}
 * bytes, the first in its lowest, so a loop over the bits mispredicts once a block and not once a
 * field.
 */
public final class ByteMasks {
  public static final int BLOCK = Long.SIZE;

  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = ONES << 7;
  private static final long LOW_BITS = ~HIGH_BITS;

  /** A product with this has the high bit of each of the other factor's bytes in its top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private static final long TOP_BYTE = 0xffL << 56;

  private ByteMasks() {}

  /** The pattern for {@link #equalTo}. */
  public static long repeat(byte value) {
    return Byte.toUnsignedLong(value) * ONES;
  }

  public static long equalTo(byte[] data, int block, long pattern) {
    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      mask = push(mask, matches(Words.getLong(data, block + offset), pattern));
    }
    return mask;
  }

  /** The bytes from LF to CR: one test for a range is cheaper than two for its ends. */
  public static long nearLineEnds(byte[] data, int block) {
    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      long word = Words.getLong(data, block + offset);
      long low = word & LOW_BITS;
      mask = push(mask, (low + (0x80 - '\n') * ONES) & ~((low + (0x7f - '\r') * ONES) | word));
    }
    return mask;
  }

  /** The bytes up to an ASCII one. */
  public static long atMost(byte[] data, int block, int highest) {
    long bias = (0x7f - highest) * ONES;
    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      long word = Words.getLong(data, block + offset);
      mask = push(mask, ~(((word & LOW_BITS) + bias) | word));
    }
    return mask;
  }

  /** The first place of either pattern's byte, or else the end. It may read a word past that. */
  public static int indexOfEither(byte[] data, int start, int end, long one, long other) {
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Words.getLong(data, at);
      long found = (matches(word, one) | matches(word, other)) & HIGH_BITS;
      if (found != 0) {
        return Math.min(end, at + (Long.numberOfTrailingZeros(found) >>> 3));
      }
    }
    return end;
  }

  /** A word in whose bytes the high bit tells whether they equal the pattern's. */
  private static long matches(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference);
  }

  private static long push(long mask, long flags) {
    return (mask >>> Byte.SIZE) | (((flags & HIGH_BITS) * GATHER) & TOP_BYTE);
  }
}
