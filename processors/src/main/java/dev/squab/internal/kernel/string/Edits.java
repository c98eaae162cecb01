package dev.squab.internal.kernel.string;

import dev.squab.builtin.Texts;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import dev.squab.task.Tally;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Makes strings from strings. ASCII is worked on in place; the JDK takes what it alone gets right.
 */
public final class Edits {
  private final StringColumn results = new StringColumn();

  public Vector changeCase(BytesVector strings, boolean upper) {
    byte[] data = strings.data();
    results.begin(strings.size());
    for (int row = 0; row < strings.size(); row++) {
      if (strings.isNull(row)) {
        results.add(null);
      } else if (flipCase(data, strings.starts()[row], strings.lengths()[row], upper ? 'a' : 'A')) {
        results.endRow();
      } else {
        String text = strings.string(row);
        results.add(upper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT));
      }
    }
    return results.build(ScalarType.STRING);
  }

  /** Writes a string with the 26 letters from {@code first} on flipped, unless it is not ASCII. */
  private boolean flipCase(byte[] data, int start, int length, char first) {
    if (start + length > data.length - Long.BYTES || !Texts.isAscii(data, start, length)) {
      return false;
    }
    ByteWriter out = results.bytes();
    byte[] target = out.reserve(length);

    for (int done = 0; done < length; done += Long.BYTES) {
      long word = Words.getLong(data, start + done);
      long letters = Lanes.between(word, first, (char) (first + 'z' - 'a'));
      Words.putLong(target, out.size() + done, word ^ (letters >>> 2));
    }
    out.setSize(out.size() + length);
    return true;
  }

  /** Drops what {@link String#trim} does, without copying. */
  public static Vector trim(BytesVector strings) {
    byte[] data = strings.data();
    int[] starts = new int[strings.size()];
    int[] lengths = new int[strings.size()];
    for (int row = 0; row < starts.length; row++) {
      int from = strings.starts()[row];
      int to = strings.isNull(row) ? from : from + strings.lengths()[row];
      while (from < to && (data[from] & 0xFF) <= ' ') {
        from++;
      }
      while (from < to && (data[to - 1] & 0xFF) <= ' ') {
        to--;
      }
      starts[row] = from;
      lengths[row] = to - from;
    }
    return new BytesVector(
        ScalarType.STRING, starts.length, data, starts, lengths, strings.nulls());
  }

  /** Positions count UTF-16 units. The end may be past the string's; other bad ranges give null. */
  public Vector substring(BytesVector strings, LongVector froms, LongVector tos, Tally badRanges) {
    byte[] data = strings.data();
    results.begin(strings.size());
    badRanges.saw(strings.size());
    for (int row = 0; row < strings.size(); row++) {
      if (strings.isNull(row) || froms.isNull(row) || tos.isNull(row)) {
        results.add(null);
        continue;
      }
      int start = strings.starts()[row];
      int from = (int) froms.values()[row];
      int to = Math.min((int) tos.values()[row], strings.lengths()[row]);
      if (from >= 0 && from <= to && Texts.isAscii(data, start, to)) {
        results.bytes().put(data, start + from, to - from);
        results.endRow();
      } else {
        results.add(substring(strings.string(row), from, to, badRanges));
      }
    }
    return results.build(ScalarType.STRING);
  }

  private static @Nullable String substring(String text, int from, int to, Tally badRanges) {
    int end = Math.min(to, text.length());
    if (from < 0 || from > end) {
      badRanges.add(() -> text);
      return null;
    }
    return text.substring(from, end);
  }

  /** Joins the arguments' texts; null if any is. */
  public Vector concat(Batch arguments, ScalarType type) {
    BytesVector[] parts = new BytesVector[arguments.width()];
    for (int i = 0; i < parts.length; i++) {
      BytesVector texts = Texts.of(arguments.column(i));
      parts[i] = type == ScalarType.STRING ? Texts.validUtf8(texts) : texts;
    }
    boolean[] nulls = arguments.rowsWithNull();
    ByteWriter out = results.bytes();
    results.begin(nulls.length);
    for (int row = 0; row < nulls.length; row++) {
      if (nulls[row]) {
        results.add(null);
        continue;
      }
      for (BytesVector part : parts) {
        out.put(part.data(), part.starts()[row], part.lengths()[row]);
      }
      results.endRow();
    }
    return results.build(type);
  }
}
