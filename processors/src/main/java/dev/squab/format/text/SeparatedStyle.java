package dev.squab.format.text;

import dev.squab.builtin.Texts;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** See {@link TextStyle#separated}. */
class SeparatedStyle extends TextStyle {
  private static final long serialVersionUID = 1L;

  /** Writes a field that may need quotes. */
  interface Quoter {
    void write(byte[] data, int start, int length, OutputBuffer text) throws IOException;
  }

  final byte separator;

  SeparatedStyle(byte separator) {
    this.separator = separator;
  }

  @Override
  final void write(TupleVector rows, OutputBuffer text) throws IOException {
    BytesVector[] fields = new BytesVector[rows.fieldCount()];
    @Nullable Quoter[] quoters = new Quoter[fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Texts.of(rows.field(i));
      quoters[i] = quoter(rows.field(i));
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
        Quoter quoter = quoters[i];
        if (quoter == null) {
          text.write(field.data(), field.starts()[row], field.lengths()[row]);
        } else {
          quoter.write(field.data(), field.starts()[row], field.lengths()[row], text);
        }
      }
      text.write('\n');
    }
  }

  /** What writes a column's fields; null if they are written as they print. */
  @Nullable Quoter quoter(Vector values) {
    return null;
  }
}
