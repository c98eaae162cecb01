package dev.squab.format.text;

import dev.squab.format.RowShape;
import dev.squab.type.ScalarType;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers the used fields of rows that are parsed one by one, a batch at a time. */
final class RowCollector {
  private static final int BATCH_BYTES = 256 << 10;

  private final Wanted wanted;
  private final int batchRows;
  private int[] widths = new int[16];
  private @Nullable VectorBuilder[] columns = {};
  private int expectedRows = 16;
  private int rows;
  private long bytes;

  RowCollector(Wanted wanted, int batchRows) {
    this.wanted = wanted;
    this.batchRows = batchRows;
  }

  boolean isFull() {
    return rows == batchRows
        || bytes >= BATCH_BYTES
        || (long) rows * columns.length >= RowShape.MOST_CELLS;
  }

  /** Starts a row that takes the given number of bytes in the file. */
  void beginRow(int width, int size) {
    if (width > columns.length) {
      int known = columns.length;
      columns = Arrays.copyOf(columns, width);
      for (int field = known; field < width; field++) {
        columns[field] = wanted.uses(field) ? new VectorBuilder(expectedRows) : null;
      }
    }
    if (rows == widths.length) {
      widths = Arrays.copyOf(widths, 2 * rows);
    }
    widths[rows++] = width;
    bytes += size;
  }

  /** Where the row's value of a field goes, or null if unused. A field that gets none is null. */
  @Nullable VectorBuilder field(int field) {
    VectorBuilder column = columns[field];
    if (column != null) {
      pad(column, rows - 1);
    }
    return column;
  }

  /** Sets a field of the row to one of the scanner's. */
  void set(int field, CsvScanner scanner, int index) {
    VectorBuilder column = field(field);
    if (column != null) {
      column.appendBytes(
          ScalarType.UNTYPED, scanner.data, scanner.starts[index], scanner.lengths[index]);
    }
  }

  /** Hands over the rows so far; null if there are none. */
  @Nullable TupleVector take() {
    if (rows == 0) {
      return null;
    }
    Vector[] fields = new Vector[columns.length];
    for (int field = 0; field < fields.length; field++) {
      VectorBuilder column = columns[field];
      fields[field] = column == null ? new NullVector(rows) : pad(column, rows).build();
    }
    TupleVector taken = new TupleVector(rows, fields, widths, null);
    expectedRows = Math.min(batchRows, rows + rows / 4);
    columns = new VectorBuilder[0];
    rows = 0;
    bytes = 0;
    return taken;
  }

  private static VectorBuilder pad(VectorBuilder column, int size) {
    while (column.size() < size) {
      column.appendNull();
    }
    return column;
  }
}
