package dev.squab.format.binary;

import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.format.StoredFile;
import dev.squab.io.BatchReader;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the rows that start within a split of a BinStorage file. */
final class TaggedReader implements BatchReader {

  private final FileSplit split;
  private final RowShape shape;
  private final Usage usage;
  private final StoredFile file;
  private final RowWindow window;
  private final int[] widths;

  /** For each row, the index in {@link #starts} of its first field. */
  private final int[] firstFields;

  private int[] starts = {};
  private int widest;

  /** The next row's place in the file; negative until that has been looked for. */
  private long position = -1;

  TaggedReader(FileSplit split, RowShape shape, Usage usage, TaskContext context)
      throws IOException {
    this.split = split;
    this.shape = shape;
    this.usage = usage;
    this.widths = new int[context.batchRows()];
    this.firstFields = new int[widths.length + 1];
    this.file = new StoredFile(split, context.configuration());
    this.window = new RowWindow(split, file, context.configuration());
  }

  @Override
  public @Nullable Batch next() throws IOException {
    try {
      if (position < 0) {
        position = split.start() == 0 ? 0 : window.firstRowFrom(split.start());
      }
      if (position >= split.end()) {
        checkSeam();
        return null;
      }
      int rows = findRows();
      if (rows == 0) {
        window.moveTo(position);
        rows = findRows();
      }
      return shape.batch(build(rows));
    } catch (IOException | RuntimeException e) {
      throw file.blame(e);
    }
  }

  @Override
  public double progress() {
    return file.progress();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** The next split's reader has to guess where its first row is, and this one knows. */
  private void checkSeam() throws IOException {
    long guess = window.firstRowFrom(split.end());
    if (guess > position) {
      throw new StreamCorruptedException("the row at byte " + position + " is broken");
    }
    if (guess < position) {
      throw new SquabException(
          "%s cannot be divided among tasks, as a value at byte %d looks like rows: set %s to %d"
              .formatted(split.name(), guess, Setting.TASK_MIN_BYTES.key(), split.fileBytes()));
    }
  }

  /** Notes the fields of the next rows that the window holds whole, and counts those rows. */
  private int findRows() throws IOException {
    TaggedValues values = window.values();
    if (position < window.offset() || position >= window.offset() + values.limit()) {
      return 0;
    }
    int at = (int) (position - window.offset());
    long stop = Math.min(split.end() - window.offset(), values.limit());
    int rows = 0;
    widest = 0;
    while (at < stop && rows < widths.length) {
      int end = findFields(values, at, rows);
      if (end == TaggedValues.BEYOND
          || (rows > 0 && (long) Math.max(widest, widths[rows]) * rows > RowShape.MOST_CELLS)) {
        break;
      }
      widest = Math.max(widest, widths[rows++]);
      at = end;
    }
    position = window.offset() + at;
    return rows;
  }

  /** A row that is not sound counts as not held, and moving to it says what is wrong. */
  private int findFields(TaggedValues values, int start, int row) throws IOException {
    int width = values.intAt(start + Integer.BYTES);
    int at = start + RowWindow.HEADER_BYTES;
    if (values.intAt(start) != Tags.ROW || width < 0 || width > values.limit() - at) {
      return TaggedValues.BEYOND;
    }
    int first = firstFields[row];
    if (first + width > starts.length) {
      starts = Arrays.copyOf(starts, 2 * (first + width));
    }
    for (int field = 0; field < width; field++) {
      starts[first + field] = at;
      at = values.end(at, 1);
    }
    widths[row] = width;
    firstFields[row + 1] = first + width;
    return at;
  }

  private TupleVector build(int rows) throws IOException {
    Vector[] fields = new Vector[widest];
    for (int field = 0; field < widest; field++) {
      fields[field] = usage.field(field) == null ? new NullVector(rows) : column(field, rows);
    }
    return new TupleVector(rows, fields, widths, null);
  }

  private Vector column(int field, int rows) throws IOException {
    TaggedValues values = window.values();
    VectorBuilder column = new VectorBuilder(rows, values.data());
    for (int row = 0; row < rows; row++) {
      if (field < widths[row]) {
        values.append(starts[firstFields[row] + field], column);
      } else {
        column.appendNull();
      }
    }
    return column.build();
  }
}
