package dev.squab.format.text;

import dev.squab.builtin.Texts;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;

/** See {@link TextStyle#separated}. */
class SeparatedStyle extends TextStyle {
  private static final long serialVersionUID = 1L;

  final byte separator;

  SeparatedStyle(byte separator) {
    this.separator = separator;
  }

  @Override
  final void write(TupleVector rows, OutputBuffer text) throws IOException {
    BytesVector[] fields = new BytesVector[rows.fieldCount()];
    boolean[] verbatim = new boolean[fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Texts.of(rows.field(i));
      verbatim[i] = isVerbatim(rows.field(i));
    }
    for (int row = 0; row < rows.size(); row++) {
      int width = rows.isNull(row) ? 0 : rows.width(row);
      for (int i = 0; i < width; i++) {
        if (i > 0) {
          text.write(separator);
        }
        BytesVector field = fields[i];
        if (field.isNull(row)) {
          continue;
        }
        if (verbatim[i]) {
          text.write(field.data(), field.starts()[row], field.lengths()[row]);
        } else {
          writeField(field.data(), field.starts()[row], field.lengths()[row], text);
        }
      }
      text.write('\n');
    }
  }

  /** Whether a column's fields are written as they print, without {@link #writeField}. */
  boolean isVerbatim(Vector values) {
    return true;
  }

  void writeField(byte[] data, int start, int length, OutputBuffer text) throws IOException {
    text.write(data, start, length);
  }
}
