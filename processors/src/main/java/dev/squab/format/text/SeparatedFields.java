package dev.squab.format.text;

import dev.squab.io.Locations;
import dev.squab.task.Tally;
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
    private final Tally shortLines;
    private int taken;

    Reader(LineReader reader, Wanted wanted, TaskContext context) {
      this.reader = reader;
      this.wanted = wanted;
      this.context = context;
      this.shortLines =
          context.tally(Locations.display(wanted.location()), "a line with too few fields");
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
      if (wanted.declared() != Wanted.UNKNOWN && table.sawSeparator()) {
        countShortLines(lines, rows);
      }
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

    /** Only those that lack a field which is used. */
    private void countShortLines(BytesVector all, int rows) {
      int needed = wanted.leadingFields();
      int[] widths = table.widths();
      for (int row = 0; row < rows; row++) {
        if (widths[row] < needed) {
          int line = taken + row;
          shortLines.add(() -> Advice.excerpt(all.data(), all.starts()[line], all.lengths()[line]));
        }
      }
    }
  }
}
