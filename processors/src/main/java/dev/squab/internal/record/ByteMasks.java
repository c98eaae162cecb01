package dev.squab.internal.record;

/**
 * Finds bytes eight at a time and without branches. A mask has a bit for each of {@link #BLOCK}
 * bytes, the first in its lowest, so a loop over the bits mispredicts once a block and not once a
 * field.
 */
public final class ByteMasks {
  public static final int BLOCK = Long.SIZE;

  /** A product with this has the high bit of each of the other factor's bytes in its top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private static final long TOP_BYTE = 0xffL << 56;

  private ByteMasks() {}

  /** The pattern for {@link #equalTo}. */
  public static long repeat(byte value) {
    return Byte.toUnsignedLong(value) * Lanes.ONES;
  }

  public static long equalTo(byte[] data, int block, long pattern) {
    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      mask = push(mask, Lanes.matching(Words.getLong(data, block + offset), pattern));
    }
    return mask;
  }

  /** The bytes from LF to CR: one test for a range is cheaper than two for its ends. */
  public static long nearLineEnds(byte[] data, int block) {
    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      mask = push(mask, Lanes.between(Words.getLong(data, block + offset), '\n', '\r'));
    }
    return mask;
  }

  /** The bytes up to an ASCII one. */
  public static long atMost(byte[] data, int block, int highest) {

    long mask = 0;
    for (int offset = 0; offset < BLOCK; offset += Long.BYTES) {
      mask = push(mask, Lanes.between(Words.getLong(data, block + offset), '\0', (char) highest));
    }
    return mask;
  }

  /** The first place of either pattern's byte, or else the end. It may read a word past that. */
  public static int indexOfEither(byte[] data, int start, int end, long one, long other) {
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Words.getLong(data, at);
      long found = Lanes.matching(word, one) | Lanes.matching(word, other);
      if (found != 0) {
        return Math.min(end, at + Lanes.first(found));
      }
    }
    return end;
  }

  private static long push(long mask, long flags) {
    return (mask >>> Byte.SIZE) | ((flags * GATHER) & TOP_BYTE);
  }
}
