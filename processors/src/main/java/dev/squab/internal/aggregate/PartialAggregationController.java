package dev.squab.internal.aggregate;

/** Decides when aggregating ahead of an edge costs more than it saves. */
final class PartialAggregationController {
  /** A table past this size misses the caches, so it has to earn its keep. */
  private static final long ON_TRIAL_BYTES = 24 << 20;

  /** Past this size, the sort or hash after the edge is as cheap. */
  private static final long MAX_TABLE_BYTES = 256 << 20;

  private static final double TOO_MANY_GROUPS_PER_ROW = 0.8;

  private long rows;
  private boolean off;

  boolean isOff() {
    return off;
  }

  /** Takes note of a batch, and tells whether to empty the table now. */
  boolean shouldFlush(int batchRows, int groups, long bytes, boolean fits) {
    rows += batchRows;
    boolean full = !fits || bytes > MAX_TABLE_BYTES;
    off = (full || bytes > ON_TRIAL_BYTES) && groups > (double) rows * TOO_MANY_GROUPS_PER_ROW;
    if (full) {
      rows = 0;
    }
    return full || off;
  }
}
