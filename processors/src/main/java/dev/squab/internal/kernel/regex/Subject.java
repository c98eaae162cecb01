package dev.squab.internal.kernel.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.builtin.Texts;
import dev.squab.internal.kernel.string.Utf8Slices;
import dev.squab.internal.record.ByteWriter;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** One string of a column, as a matcher reads it. It is decoded only if it is not ASCII. */
final class Subject implements CharSequence {
  private byte[] data = {};
  private int start;
  private int size;
  private @Nullable String decoded;

  void moveTo(BytesVector strings, int row) {
    moveToBytes(strings, row);
    if (!Texts.isAscii(data, start, size)) {
      decoded = strings.string(row);
    }
  }

  /** Positions will count bytes, which suits a search for fixed text only. */
  void moveToBytes(BytesVector strings, int row) {
    data = strings.data();
    start = strings.starts()[row];
    size = strings.lengths()[row];
    decoded = null;
  }

  boolean countsBytes() {
    return decoded == null;
  }

  /** Where these bytes next occur, or a negative number. */
  int indexOf(byte[] needle, int from) {
    return Utf8Slices.indexOf(data, start + from, start + size, needle, 0, needle.length) - start;
  }

  /** Only if positions count bytes. */
  void copy(int from, int to, ByteWriter out) {
    out.put(data, start + from, to - from);
  }

  /** Appends a part, or null if {@code from} is negative as for a group that took no part. */
  void append(int from, int to, VectorBuilder out) {
    if (from < 0) {
      out.appendNull();
    } else if (decoded == null) {
      out.appendBytes(ScalarType.STRING, data, start + from, to - from);
    } else {
      out.append(decoded.substring(from, to));
    }
  }

  @Override
  public int length() {
    return decoded == null ? size : decoded.length();
  }

  @Override
  public char charAt(int index) {
    return decoded == null ? (char) data[start + index] : decoded.charAt(index);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return decoded == null
        ? new String(data, start + from, to - from, UTF_8)
        : decoded.substring(from, to);
  }

  @Override
  public String toString() {
    return subSequence(0, length()).toString();
  }
}
