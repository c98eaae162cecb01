package dev.squab.format.text;

import dev.squab.format.FileSplit;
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
  RowReader open(FileSplit split, Wanted wanted, TaskContext context) throws IOException {
    return new Reader(split, wanted, context);
  }

  private final class Reader implements RowReader {
    private final FileSplit split;
    private final Wanted wanted;
    private final TaskContext context;
    private final LineReader reader;
    private final FieldTable table;
    private @Nullable BytesVector lines;
    private int taken;
    private String firstLine = "";

    Reader(FileSplit split, Wanted wanted, TaskContext context) throws IOException {
      this.split = split;
      this.wanted = wanted;
      this.context = context;
      this.table = new FieldTable(separator, Math.max(1, wanted.leadingFields()));
      this.reader = new LineReader(split, context);
    }

    @Override
    public @Nullable TupleVector next() throws IOException {
      if (lines == null || taken == lines.size()) {
        lines = reader.next();
        taken = 0;
        if (lines == null) {
          warnOfNoSeparator();
          return null;
        }
        if (firstLine.isEmpty()) {
          firstLine = Advice.excerpt(lines.data(), lines.starts()[0], lines.lengths()[0]);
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

    @Override
    public void close() throws IOException {
      reader.close();
    }

    private void warnOfNoSeparator() {
      if (split.start() == 0
          && !firstLine.isEmpty()
          && wanted.expectsSeveral()
          && !table.sawSeparator()) {
        context
            .tally(wanted.location(), "a file in which " + Advice.noSeparator(separator, firstLine))
            .add(() -> firstLine);
      }
    }
  }
}
