package dev.squab.format.text;

import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;

/** Rules out, a word at a time, that a field needs quotes or escapes. */
final class Escapes {
  private Escapes() {}

  /** Whether these values print as digits, letters, dots and minus signs alone. */
  static boolean areNumbers(Vector values) {
    return values instanceof LongVector || values instanceof DoubleVector;
  }

  /**
   * Whether some text may have a control character, a double quote, a given byte, or a character of
   * four bytes. If not, it surely has none.
   */
  static boolean mayNeed(byte[] data, int start, int length, byte other) {
    if (start + length > data.length - Long.BYTES) {
      return true;
    }
    long found = 0;
    for (int done = 0; done < length; done += Long.BYTES) {
      long word = Words.getLong(data, start + done);
      long flags =
          Lanes.between(word, '\0', (char) (' ' - 1))
              | Lanes.equal(word, '"')
              | Lanes.equal(word, other)
              | (word & word << 1 & word << 2 & word << 3 & Lanes.FLAGS);
      found |= flags & Words.lowBytes(length - done);
    }
    return found != 0;
  }
}
