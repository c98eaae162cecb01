package dev.squab.vector;

import org.jspecify.annotations.Nullable;

/**
 * One column of a batch. A vector describes its own values, whatever the plan declared: any column
 * may arrive as an {@link ObjectVector} or a {@link NullVector}, and {@link Vectors} converts.
 *
 * <p>Readers never change a vector's arrays, which may be longer than {@link #size()} and hold
 * anything where a row is null.
 */
public abstract sealed class Vector
    permits LongVector,
        DoubleVector,
        BytesVector,
        TupleVector,
        BagVector,
        MapVector,
        EntryVector,
        ObjectVector,
        NullVector {
  final int size;
  final boolean @Nullable [] nulls;

  Vector(int size, boolean @Nullable [] nulls) {
    this.size = size;
    this.nulls = nulls;
  }

  public final int size() {
    return size;
  }

  /** Which rows are null; null when none is. */
  public final boolean @Nullable [] nulls() {
    return nulls;
  }

  public final boolean isNull(int row) {
    return nulls != null && nulls[row];
  }

  /** A row's value as an object that shares no buffer with this vector. */
  public final @Nullable Object get(int row) {
    return isNull(row) ? null : value(row);
  }

  /** The first {@code count} of the given rows, which may repeat and come in any order. */
  public final Vector take(int[] rows, int count) {
    if (nulls == null) {
      return gather(rows, count, null);
    }
    boolean[] taken = new boolean[count];
    for (int i = 0; i < count; i++) {
      taken[i] = nulls[rows[i]];
    }
    return gather(rows, count, taken);
  }

  abstract @Nullable Object value(int row);

  abstract Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls);

  static int[] gather(int[] values, int[] rows, int count) {
    int[] taken = new int[count];
    for (int i = 0; i < count; i++) {
      taken[i] = values[rows[i]];
    }
    return taken;
  }

  static Vector[] gather(Vector[] columns, int[] rows, int count) {
    Vector[] taken = new Vector[columns.length];
    for (int i = 0; i < taken.length; i++) {
      taken[i] = columns[i].take(rows, count);
    }
    return taken;
  }
}
