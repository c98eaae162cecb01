package dev.squab.internal.kernel.string;

import dev.squab.builtin.Texts;
import dev.squab.internal.record.Lanes;
import java.util.Arrays;

/** Searches and measures ranges of valid UTF-8 without decoding them. */
public final class Utf8Slices {

  private Utf8Slices() {}

  /**
   * The first position from {@code from} on at which {@code needle} fits before {@code to}, or -1.
   */
  public static int indexOf(byte[] data, int from, int to, byte[] needle, int start, int length) {
    if (length == 0) {
      return from;
    }
    int limit = to - length + 1;
    for (int at = from; (at = Lanes.indexOf(data, at, limit, needle[start])) < limit; at++) {
      if (length == 1 || Arrays.equals(data, at, at + length, needle, start, start + length)) {
        return at;
      }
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
}
