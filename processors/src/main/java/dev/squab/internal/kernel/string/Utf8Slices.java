package dev.squab.internal.kernel.string;

import dev.squab.builtin.Texts;
import dev.squab.internal.record.Words;
import java.util.Arrays;

/** Searches and measures ranges of valid UTF-8 without decoding them. */
public final class Utf8Slices {
  static final long ONES = 0x0101010101010101L;
  static final long HIGH_BITS = 0x8080808080808080L;

  private Utf8Slices() {}

  /**
   * The first position from {@code from} on at which {@code needle} fits before {@code to}, or -1.
   */
  public static int indexOf(byte[] data, int from, int to, byte[] needle, int start, int length) {
    if (length == 0) {
      return from;
    }
    int last = to - length;
    for (int at = find(data, from, last, needle[start]); at <= last; ) {
      if (length == 1 || Arrays.equals(data, at, at + length, needle, start, start + length)) {
        return at;
      }
      at = find(data, at + 1, last, needle[start]);
    }
    return -1;
  }

  /** What {@link String#length} would be. */
  static int utf16Length(byte[] data, int start, int length) {
    if (Texts.isAscii(data, start, length)) {
      return length;
    }
    int units = 0;
    for (int at = start; at < start + length; at++) {
      units += (data[at] & 0xC0) == 0x80 ? 0 : (data[at] & 0xF8) == 0xF0 ? 2 : 1;
    }
    return units;
  }

  /** The first position of a byte, or any position past {@code last}. */
  private static int find(byte[] data, int from, int last, byte wanted) {
    int at = from;
    for (; at <= last && at <= data.length - Long.BYTES; at += Long.BYTES) {
      long differences = Words.getLong(data, at) ^ ((wanted & 0xFF) * ONES);
      long zeros = (differences - ONES) & ~differences & HIGH_BITS;
      if (zeros != 0) {
        return at + (Long.numberOfTrailingZeros(zeros) >>> 3);
      }
    }
    while (at <= last && data[at] != wanted) {
      at++;
    }
    return at;
  }
}
