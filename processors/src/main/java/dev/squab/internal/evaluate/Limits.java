package dev.squab.internal.evaluate;

import dev.squab.task.SquabException;
import dev.squab.vector.LongVector;

/** Reads the count of a LIMIT, which may be computed. */
public final class Limits {
  private Limits() {}

  public static long count(LongVector counts, int row) {
    if (counts.isNull(row) || counts.values()[row] < 0) {
      throw new SquabException("a limit must be zero or more, not " + counts.get(row));
    }
    return counts.values()[row];
  }
}
