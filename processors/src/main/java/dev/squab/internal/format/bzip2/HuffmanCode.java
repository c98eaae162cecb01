package dev.squab.internal.format.bzip2;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;

/** One of a block's prefix codes. An entry is a symbol above the length of its code. */
final class HuffmanCode {
  private static final int LONGEST = 20;
  private static final int TABLE_BITS = 10;
  private static final int LENGTH_BITS = 6;
  private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;

  /** The entry that each string of bits starts with; 0 if its code is longer. */
  private final char[] table = new char[1 << TABLE_BITS];

  /**
   * All entries, and the least string of {@link #LONGEST} bits that starts with each, ascending.
   */
  private final char[] entries;

  private final int[] floors;

  /** Reads the lengths of the codes, each as steps from the one before. */
  HuffmanCode(BitReader in, int symbols) throws IOException {
    int[] order = new int[symbols];
    int length = in.readInt(5);
    for (int symbol = 0; symbol < symbols; symbol++) {
      while (in.readFlag()) {
        length += in.readFlag() ? -1 : 1;
      }
      if (length < 1 || length > LONGEST) {
        throw new StreamCorruptedException("a code has the length " + length);
      }
      order[symbol] = length << Character.SIZE | symbol << LENGTH_BITS | length;
    }
    Arrays.sort(order);
    entries = new char[symbols];
    floors = new int[symbols + 1];
    for (int i = 0; i < symbols; i++) {
      assign(i, (char) order[i]);
    }
  }

  /**
   * Fills an array with the next symbols, but stops at one that ends the block.
   *
   * @return how many came before that one, or the array's length
   */
  int decode(BitReader in, int endOfBlock, int[] symbols) throws IOException {
    in.hold();
    byte[] data = in.data;
    int next = in.bit >>> 3;
    long bits = BitReader.word(data, next) << (in.bit & 7);
    int held = Byte.SIZE - (in.bit & 7);
    next++;
    int count = 0;
    for (; count < symbols.length; count++) {
      // Tops the bits up without a branch, from a place that does not wait for this symbol.
      bits |= BitReader.word(data, next) >>> held;
      next += (Long.SIZE - 1 - held) >>> 3;
      int entry = table[(int) (bits >>> (Long.SIZE - TABLE_BITS))];
      if (entry == 0) {
        entry = longEntry((int) (bits >>> (Long.SIZE - LONGEST)));
      }
      bits <<= entry;
      held = (held | (Long.SIZE - Byte.SIZE)) - (entry & LENGTH_MASK);
      int symbol = entry >>> LENGTH_BITS;
      if (symbol == endOfBlock) {
        break;
      }
      symbols[count] = symbol;
    }
    in.advanceTo(next * Byte.SIZE - held);
    return count;
  }

  private void assign(int index, char entry) throws IOException {
    int length = entry & LENGTH_MASK;
    int ceiling = floors[index] + (1 << (LONGEST - length));
    if (ceiling > 1 << LONGEST) {
      throw new StreamCorruptedException("two symbols have one code");
    }
    entries[index] = entry;
    floors[index + 1] = ceiling;
    if (length <= TABLE_BITS) {
      int shift = LONGEST - TABLE_BITS;
      Arrays.fill(table, floors[index] >>> shift, ceiling >>> shift, entry);
    }
  }

  private int longEntry(int bits) throws IOException {
    int found = Arrays.binarySearch(floors, bits);
    int index = found >= 0 ? found : -found - 2;
    if (index == entries.length) {
      throw new StreamCorruptedException("a code stands for no symbol");
    }
    return entries[index];
  }
}
