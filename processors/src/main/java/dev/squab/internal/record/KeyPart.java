package dev.squab.internal.record;

import dev.squab.expression.SortKey;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** One column's part in the keys of a batch. */
record KeyPart(Vector values, SortKey.Direction direction, boolean encoded) {
  /** Adds a column's parts: one, or for tuples of one width their start and each field. */
  static void split(Vector column, SortKey.Direction direction, List<KeyPart> parts) {
    if (column instanceof LongVector
        || column instanceof DoubleVector
        || column instanceof BytesVector) {
      parts.add(new KeyPart(column, direction, false));
      return;
    }
    ByteWriter out = new ByteWriter();
    int[] starts = new int[column.size()];
    int[] lengths = new int[column.size()];
    TupleVector even =
        column instanceof TupleVector tuples && tuples.widths() == null && tuples.nulls() == null
            ? tuples
            : null;
    if (even != null) {
      encoding(direction).writeTupleStart(even.fieldCount(), out);
      Arrays.fill(lengths, out.size);
    }
    for (int row = 0; even == null && row < starts.length; row++) {
      starts[row] = out.size;
      encoding(direction).write(column, row, out);
      lengths[row] = out.size - starts[row];
    }
    parts.add(
        new KeyPart(
            new BytesVector(ScalarType.UNTYPED, starts.length, out.array, starts, lengths, null),
            direction,
            true));
    for (int field = 0; even != null && field < even.fieldCount(); field++) {
      split(even.field(field), direction, parts);
    }
  }

  /** Adds to each row's room the most that this part can take. */
  void addRoom(int[] rooms) {
    if (values instanceof BytesVector texts) {
      int[] lengths = texts.lengths();
      for (int row = 0; row < texts.size(); row++) {
        rooms[row] += texts.isNull(row) ? 1 : KeyEncoding.maxBytes(lengths[row]);
      }
    } else {
      for (int row = 0; row < values.size(); row++) {
        rooms[row] += KeyEncoding.NUMBER_BYTES;
      }
    }
  }

  /** Writes each row's value at that row's end, and moves the end on. */
  void append(byte[] out, int[] ends) {
    boolean descending = direction == SortKey.Direction.DESCENDING;
    int[] before = descending ? Arrays.copyOf(ends, values.size()) : ends;
    if (values instanceof LongVector wholes) {
      encoding(direction).append(wholes, out, ends);
    } else if (values instanceof DoubleVector reals) {
      encoding(direction).append(reals, out, ends);
    } else if (encoded) {
      copy((BytesVector) values, out, ends);
    } else {
      encoding(direction).append((BytesVector) values, out, ends);
    }
    for (int row = 0; descending && row < before.length; row++) {
      KeyEncoding.invert(out, before[row], ends[row]);
    }
  }

  private static KeyEncoding encoding(SortKey.Direction direction) {
    return direction == SortKey.Direction.GROUPED ? KeyEncoding.GROUPED : KeyEncoding.SORTED;
  }

  private static void copy(BytesVector keys, byte[] out, int[] ends) {
    for (int row = 0; row < keys.size(); row++) {
      System.arraycopy(keys.data(), keys.starts()[row], out, ends[row], keys.lengths()[row]);
      ends[row] += keys.lengths()[row];
    }
  }
}
