package dev.squab.vector;

import java.util.Arrays;
import java.util.List;

/**
 * Rows, as columns of one size.
 *
 * <p>A batch is on loan: its maker may reuse the arrays once the call that received it returns, or
 * when asked for the next batch. Whoever keeps rows copies them.
 */
public final class Batch {
  private final int size;
  private final Vector[] columns;

  public Batch(int size, Vector... columns) {
    this.size = size;
    this.columns = columns;
  }

  public static Batch ofNulls(int size, int width) {
    Vector[] columns = new Vector[width];
    Arrays.fill(columns, new NullVector(size));
    return new Batch(size, columns);
  }

  public int size() {
    return size;
  }

  public int width() {
    return columns.length;
  }

  public Vector column(int index) {
    return columns[index];
  }

  /** The first {@code count} of the given rows, which may repeat and come in any order. */
  public Batch take(int[] rows, int count) {
    return new Batch(count, Vector.gather(columns, rows, count));
  }

  public Batch select(List<Integer> indexes) {
    Vector[] selected = new Vector[indexes.size()];
    for (int i = 0; i < selected.length; i++) {
      selected[i] = columns[indexes.get(i)];
    }
    return new Batch(size, selected);
  }

  /** The columns from {@code from} up to, not including, {@code to}. */
  public Batch columns(int from, int to) {
    return new Batch(size, Arrays.copyOfRange(columns, from, to));
  }

  /** These columns, then those of a batch of the same size. */
  public Batch beside(Batch right) {
    Vector[] both = Arrays.copyOf(columns, columns.length + right.columns.length);
    System.arraycopy(right.columns, 0, both, columns.length, right.columns.length);
    return new Batch(size, both);
  }

  /** Each row as a tuple. */
  public TupleVector asTuples() {
    return new TupleVector(size, columns, null, null);
  }

  /** Which rows are null in any column. */
  public boolean[] rowsWithNull() {
    boolean[] found = new boolean[size];
    for (Vector column : columns) {
      boolean[] nulls = column.nulls;
      for (int row = 0; nulls != null && row < size; row++) {
        found[row] |= nulls[row];
      }
    }
    return found;
  }
}
