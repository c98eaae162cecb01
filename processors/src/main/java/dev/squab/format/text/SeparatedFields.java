package dev.squab.format.text;

import dev.squab.task.TaskContext;
import dev.squab.vector.BytesVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** See {@link TextFormat#separated}. */
final class SeparatedFields extends TextFormat {
  private static final long serialVersionUID = 1L;

  private final byte separator;

  SeparatedFields(byte separator) {
    this.separator = separator;
  }

  @Override
  RowReader open(LineReader lines, Wanted wanted, TaskContext context) {
    return new Reader(lines, wanted, context);
  }

  private final class Reader implements RowReader {
    private final Wanted wanted;
    private final TaskContext context;
    private final LineReader reader;
    private final FieldTable table;
    private final SeparatorCheck check = new SeparatorCheck();
    private @Nullable BytesVector lines;
    private int taken;

    Reader(LineReader reader, Wanted wanted, TaskContext context) {
      this.reader = reader;
      this.wanted = wanted;
      this.context = context;
      this.table = new FieldTable(separator, Math.max(1, wanted.leadingFields()));
    }

    @Override
    public @Nullable TupleVector next() throws IOException {
      if (lines == null || taken == lines.size()) {
        lines = reader.next();
        taken = 0;
        if (lines == null) {
          if (!table.sawSeparator()) {
            check.warn(separator, reader, wanted, context);
          }
          return null;
        }
        for (int line = 0; line < lines.size() && !table.sawSeparator(); line++) {
          check.saw(lines.data(), lines.starts()[line], lines.lengths()[line]);
        }
      }
      int rows = table.split(lines, taken);
      taken += rows;
      Vector[] fields = new Vector[table.widest()];
      Arrays.fill(fields, new NullVector(rows));
      for (int field = 0; field < fields.length; field++) {
        if (wanted.uses(field)) {
          fields[field] = table.column(field);
        }
      }
      return new TupleVector(rows, fields, table.widths(), null);
    }
  }
}
