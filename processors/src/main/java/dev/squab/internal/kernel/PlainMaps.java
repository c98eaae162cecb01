package dev.squab.internal.kernel;

import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import java.util.Arrays;

/**
 * Reads maps in their usual spelling, {@code [a#1,b#2]}, eight bytes at a time and with no branch
 * for each entry. It declines any with a bracket inside, or whose # and commas do not alternate.
 */
final class PlainMaps {
  static final int NONE = -1;

  private PlainMaps() {}

  /** The position of the bracket that closes the one at {@code open}, or else {@link #NONE}. */
  static int close(byte[] data, int open, int end) {
    if (open >= end || data[open] != '[' || end > data.length - Long.BYTES) {
      return NONE;
    }
    long inValue = 0;
    long atKeyStart = 0x80;
    long faults = 0;
    for (int at = open + 1; at < end; at += Long.BYTES) {
      long word = Words.getLong(data, at);
      // This takes a bar or a backslash for a bracket too, which only makes it decline.
      long brackets =
          Lanes.between(word | (0x20 * Lanes.ONES), '{', '}') | Lanes.between(word, '(', ')');
      long inside = (brackets - 1) & ~brackets;
      long hashes = Lanes.equal(word, '#') & inside;
      long commas = Lanes.equal(word, ',') & inside;
      // In each byte, the hashes so far less the commas, which must be 0 or 1.
      long balances = ((hashes >>> 7) - (commas >>> 7) + inValue) * Lanes.ONES;
      faults |= (balances & ~Lanes.ONES) | (hashes & ((commas << Byte.SIZE) | atKeyStart));
      inValue = balances >>> 56;
      atKeyStart = commas >>> 56;
      if (brackets != 0) {
        int close = at + Lanes.first(brackets);
        return faults == 0 && inValue == 1 && close < end && data[close] == ']' ? close : NONE;
      }
    }
    return NONE;
  }

  /** Whether a plain map can have this key. */
  static boolean allows(String key) {
    return !key.isEmpty() && !key.contains("#") && !key.contains(",");
  }

  /** Where the value of the key's last entry starts, or else {@link #NONE}. */
  static int value(byte[] data, int open, int close, byte[] key) {
    int found = NONE;
    int limit = close - key.length;
    for (int at = open + 1; at < limit; at += Long.BYTES) {
      long candidates =
          Lanes.equal(Words.getLong(data, at), key[0])
              & Lanes.equal(Words.getLong(data, at + key.length), '#');
      for (; candidates != 0; candidates &= candidates - 1) {
        int start = at + Lanes.first(candidates);
        if (start < limit
            && (start == open + 1 || data[start - 1] == ',')
            && (key.length == 1
                || Arrays.equals(data, start, start + key.length, key, 0, key.length))) {
          found = start + key.length + 1;
        }
      }
    }
    return found;
  }
}
