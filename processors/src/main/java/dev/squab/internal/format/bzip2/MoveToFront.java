package dev.squab.internal.format.bzip2;

import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;

/**
 * Turns a block's symbols into bytes. Symbols 0 and 1 are the digits of how often the latest byte
 * repeats, and any other is one more than a byte's place in a list with the latest first.
 */
final class MoveToFront {
  private static final int LARGEST_BLOCK = 900_000;

  /** The list, eight bytes to a word and the first of them lowest. */
  private final long[] list = new long[256 / Long.BYTES];

  private byte[] bytes = new byte[4096];
  private int size;
  private int digit;

  /** Starts a block whose list is at first the given bytes. */
  void reset(byte[] alphabet) {
    Arrays.setAll(list, word -> Words.getLong(alphabet, word * Long.BYTES));
    size = 0;
    digit = 0;
  }

  byte[] bytes() {
    return bytes;
  }

  int size() {
    return size;
  }

  /** A branch on the kind of symbol would often be mispredicted, so both take the same steps. */
  void add(int[] symbols, int count) throws IOException {
    reserve(size, count);
    long first = list[0];
    long second = list[1];
    int at = size;
    int shift = digit;
    for (int i = 0; i < count; i++) {
      int symbol = symbols[i];
      int isRun = (symbol - 2) >> 31;
      int place = (symbol - 1) & ~isRun;
      int copies = 1 + ((((symbol + 1) << shift) - 1) & isRun);
      shift = (shift + 1) & isRun;
      long value;
      if (place < 2 * Long.BYTES) {
        long inSecond = -(place >>> 3);
        value = ((first ^ ((first ^ second) & inSecond)) >>> (place * Byte.SIZE)) & 0xff;
        long moved = upTo(place);
        second = push(second, first >>> 56, moved & inSecond);
        first = push(first, value, moved | inSecond);
      } else {
        value = takeFarther(place, second >>> 56);
        second = push(second, first >>> 56, -1);
        first = push(first, value, -1);
      }
      Words.putLong(bytes, at, value * Lanes.ONES);
      if (copies > Long.BYTES) {
        reserve(at + copies, count);
        Arrays.fill(bytes, at, at + copies, (byte) value);
      }
      at += copies;
    }
    list[0] = first;
    list[1] = second;
    digit = shift;
    size = at;
  }

  /** Takes a byte from past the first two words, and puts in the one that falls out of those. */
  private long takeFarther(int place, long fallen) {
    int last = place >>> 3;
    long entering = fallen;
    for (int word = 2; word < last; word++) {
      long leaving = list[word] >>> 56;
      list[word] = push(list[word], entering, -1);
      entering = leaving;
    }
    long value = (list[last] >>> (place * Byte.SIZE)) & 0xff;
    list[last] = push(list[last], entering, upTo(place));
    return value;
  }

  /** A mask for the bytes of a word up to and including a place. */
  private static long upTo(int place) {
    return (0x100L << (place * Byte.SIZE)) - 1;
  }

  /** Moves the masked bytes of a word one place back, behind a new first one. */
  private static long push(long word, long entering, long mask) {
    return word ^ ((word ^ (word << Byte.SIZE | entering)) & mask);
  }

  /** Makes room for a word from each of some more symbols. */
  private void reserve(int used, int symbols) throws IOException {
    if (used > LARGEST_BLOCK) {
      throw new StreamCorruptedException("a block is too large");
    }
    int needed = used + (symbols + 1) * Long.BYTES;
    if (needed > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(needed, 2 * bytes.length));
    }
  }
}
