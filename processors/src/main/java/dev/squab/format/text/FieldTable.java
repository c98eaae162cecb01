package dev.squab.format.text;

import dev.squab.format.RowShape;
import dev.squab.internal.record.ByteMasks;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts lines at a separator, and turns the rows of fields into columns. A row is a run of bounds:
 * each field lies between two of them, neither included.
 */
final class FieldTable {

  private final long separator;
  private final int mostFields;
  private final List<@Nullable Slices> columns = new ArrayList<>();
  private int[] bounds = new int[2 * ByteMasks.BLOCK];
  private int[] firstBounds = {};
  private int[] widths = {};
  private byte[] data = {};
  private int rows;
  private int widest;
  private boolean separated;

  /** Reads no line further than its first {@code mostFields}. */
  FieldTable(byte separator, int mostFields) {
    this.separator = ByteMasks.repeat(separator);
    this.mostFields = mostFields;
  }

  /** Takes in as many of the lines from {@code from} on as make a batch, and returns how many. */
  int split(BytesVector lines, int from) {
    byte[] bytes = lines.data();
    int[] lineStarts = lines.starts();
    int[] lineLengths = lines.lengths();
    int count = lines.size() - from;
    if (widths.length < count) {
      widths = new int[count];
      firstBounds = new int[count];
    }
    int[] found = bounds;
    int size = 0;
    int block = -ByteMasks.BLOCK;
    long bits = 0;
    int maxWidth = 0;
    int row = 0;
    for (; row < count; row++) {
      int start = lineStarts[from + row];
      int end = start + lineLengths[from + row];
      if (start - block >= ByteMasks.BLOCK) {
        block = start;
        bits = ByteMasks.equalTo(bytes, block, separator);
      } else {
        bits &= -1L << (start - block);
      }
      int room = size + Math.min(mostFields, end - start + 1) + 1;
      if (room > found.length) {
        found = Arrays.copyOf(found, Math.max(room, 2 * found.length));
      }
      firstBounds[row] = size;
      found[size++] = start - 1;
      int width = 0;
      int stop;
      do {
        while (bits == 0 && end - block > ByteMasks.BLOCK) {
          block += ByteMasks.BLOCK;
          bits = ByteMasks.equalTo(bytes, block, separator);
        }
        stop = block + Long.numberOfTrailingZeros(bits);
        if (stop >= end) {
          found[size + width++] = end;
          break;
        }
        bits &= bits - 1;
        found[size + width++] = stop;
      } while (width < mostFields);
      size += width;
      widths[row] = width;
      if (row > 0 && (long) Math.max(maxWidth, width) * row > RowShape.MOST_CELLS) {
        break;
      }
      maxWidth = Math.max(maxWidth, width);
      separated |= stop < end;
    }
    separated |= maxWidth > 1;
    bounds = found;
    data = bytes;
    widest = maxWidth;
    rows = row;
    return row;
  }

  /** Whether any line so far had the separator. */
  boolean sawSeparator() {
    return separated;
  }

  int widest() {
    return widest;
  }

  int[] widths() {
    return widths;
  }

  /** One field of every row: null where it is empty or missing. */
  Vector column(int field) {
    while (columns.size() <= field) {
      columns.add(null);
    }
    Slices slices = columns.get(field);
    if (slices == null || slices.starts.length < rows) {
      slices = new Slices(rows);
      columns.set(field, slices);
    }
    int[] starts = slices.starts;
    int[] lengths = slices.lengths;
    boolean[] nulls = slices.nulls;
    boolean anyNull = false;
    for (int row = 0; row < rows; row++) {
      int start = 0;
      int length = 0;
      if (field < widths[row]) {
        int bound = firstBounds[row] + field;
        start = bounds[bound] + 1;
        length = bounds[bound + 1] - start;
      }
      starts[row] = start;
      lengths[row] = length;
      nulls[row] = length == 0;
      anyNull |= length == 0;
    }
    return new BytesVector(ScalarType.UNTYPED, rows, data, starts, lengths, anyNull ? nulls : null);
  }

  private static final class Slices {
    final int[] starts;
    final int[] lengths;
    final boolean[] nulls;

    Slices(int rows) {
      starts = new int[rows];
      lengths = new int[rows];
      nulls = new boolean[rows];
    }
  }
}
