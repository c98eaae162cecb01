package dev.squab.vector;

import dev.squab.value.Tuple;
import org.jspecify.annotations.Nullable;

/** Tuples, a vector per field. A field is null in every row whose tuple is null or too short. */
public final class TupleVector extends Vector {
  private final Vector[] fields;
  private final int @Nullable [] widths;

  /** {@code widths} gives each tuple's size, and is null when all have every field. */
  public TupleVector(
      int size, Vector[] fields, int @Nullable [] widths, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.fields = fields;
    this.widths = widths;
  }

  /** Tuples that are not null, of fields of one size. */
  public static TupleVector of(Vector... fields) {
    return new TupleVector(fields[0].size, fields, null, null);
  }

  /** The size of the widest tuple that this vector could hold. */
  public int fieldCount() {
    return fields.length;
  }

  /** Returns a field, all null past the last one. */
  public Vector field(int index) {
    return index < fields.length ? fields[index] : new NullVector(size);
  }

  public int @Nullable [] widths() {
    return widths;
  }

  public int width(int row) {
    return widths == null ? fields.length : widths[row];
  }

  @Override
  Object value(int row) {
    @Nullable Object[] values = new Object[width(row)];
    for (int i = 0; i < values.length; i++) {
      values[i] = fields[i].get(row);
    }
    return Tuple.of(values);
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    int[] takenWidths = widths == null ? null : gather(widths, rows, count);
    return new TupleVector(count, gather(fields, rows, count), takenWidths, takenNulls);
  }
}
