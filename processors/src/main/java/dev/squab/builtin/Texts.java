package dev.squab.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.squab.internal.kernel.TextPrinter;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;

/** Values as text. */
public final class Texts {

  private Texts() {}

  /**
   * Each value as a text file shows it: numbers as Java prints them, and {@code (a,b)}, {@code
   * {(a),(b)}} and {@code [k#v]} with nothing for a null inside.
   */
  public static BytesVector of(Vector values) {
    if (values instanceof BytesVector texts) {
      return texts;
    }
    ByteWriter out = new ByteWriter();
    out.reserve(12 * values.size());
    int[] starts = new int[values.size()];
    int[] lengths = new int[values.size()];
    for (int row = 0; row < starts.length; row++) {
      starts[row] = out.size();
      TextPrinter.print(values, row, out);
      lengths[row] = out.size() - starts[row];
    }
    return new BytesVector(
        ScalarType.UNTYPED, starts.length, out.array(), starts, lengths, values.nulls());
  }

  /** The bytes as strings, with U+FFFD for what is not UTF-8. They are copied only then. */
  public static BytesVector validUtf8(BytesVector texts) {
    if (texts.type() == ScalarType.STRING) {
      return texts;
    }
    byte[] data = texts.data();
    for (int row = 0; row < texts.size(); row++) {
      int start = texts.starts()[row];
      int length = texts.lengths()[row];
      if (!texts.isNull(row) && !isUtf8(data, start, length)) {
        return mended(texts);
      }
    }
    return new BytesVector(
        ScalarType.STRING, texts.size(), data, texts.starts(), texts.lengths(), texts.nulls());
  }

  /** Appends bytes as a string, with U+FFFD for what is not UTF-8. */
  public static void appendString(byte[] data, int start, int length, VectorBuilder strings) {
    if (isUtf8(data, start, length)) {
      strings.appendBytes(ScalarType.STRING, data, start, length);
    } else {
      strings.append(new String(data, start, length, UTF_8));
    }
  }

  public static boolean isAscii(byte[] data, int start, int length) {
    long bits = 0;
    int at = start;
    int end = start + length;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      bits |= Words.getLong(data, at);
    }
    if (at <= data.length - Long.BYTES) {
      bits |= Words.getLong(data, at) & ~(-1L << ((end - at) * Byte.SIZE));
    } else {
      for (; at < end; at++) {
        bits |= data[at];
      }
    }
    return (bits & Lanes.FLAGS) == 0;
  }

  private static boolean isUtf8(byte[] data, int start, int length) {
    return isAscii(data, start, length) || Utf8.isWellFormed(data, start, length);
  }

  private static BytesVector mended(BytesVector texts) {
    VectorBuilder strings = new VectorBuilder(texts.size());
    for (int row = 0; row < texts.size(); row++) {
      strings.append(texts.isNull(row) ? null : texts.string(row));
    }
    return Vectors.asBytes(strings.build());
  }
}
