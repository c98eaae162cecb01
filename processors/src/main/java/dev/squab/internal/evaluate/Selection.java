package dev.squab.internal.evaluate;

import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;

/** The rows of a batch on which a condition has one value. */
public final class Selection {
  private final int[] rows;
  private final int count;

  private Selection(Vector condition, long wanted) {
    long[] values = Vectors.asLongs(condition).values();
    boolean[] nulls = condition.nulls();
    rows = new int[condition.size()];
    int found = 0;
    for (int row = 0; row < rows.length; row++) {
      // Always store, and advance only on a match: there is no branch to mispredict.
      rows[found] = row;
      found += nulls != null && nulls[row] ? 0 : (int) (values[row] ^ wanted ^ 1);
    }
    count = found;
  }

  public static Selection whereTrue(Vector condition) {
    return new Selection(condition, 1);
  }

  static Selection whereFalse(Vector condition) {
    return new Selection(condition, 0);
  }

  public int[] rows() {
    return rows;
  }

  public int count() {
    return count;
  }

  public Batch of(Batch batch) {
    return count == batch.size() ? batch : batch.take(rows, count);
  }

  /** The selected entries of an array that has one for each row. */
  public int[] of(int[] values) {
    int[] selected = new int[count];
    for (int i = 0; i < count; i++) {
      selected[i] = values[rows[i]];
    }
    return selected;
  }
}
