package dev.squab.internal.aggregate;

/** Decides when aggregating ahead of an edge costs more than it saves. */
final class PartialAggregationController {
  /** A table past this size misses the caches, and the sort or hash after the edge is as cheap. */
  private static final long MAX_TABLE_BYTES = 256 << 20;

  /** With this many groups and hardly a repeat, there are millions more to come. */
  private static final int EARLY_VERDICT_GROUPS = 200_000;

  private static final double HARDLY_A_REPEAT = 0.97;
  private static final double TOO_FEW_REPEATS = 0.8;

  private long rows;
  private boolean off;

  boolean isOff() {
    return off;
  }

  /** Takes note of a batch, and tells whether to empty the table now. */
  boolean shouldFlush(int batchRows, int groups, long bytes, boolean fits) {
    rows += batchRows;
    boolean full = !fits || bytes > MAX_TABLE_BYTES;
    off =
        groups > rows * (full ? TOO_FEW_REPEATS : HARDLY_A_REPEAT)
            && (full || groups >= EARLY_VERDICT_GROUPS);
    if (full) {
      rows = 0;
    }
    return full || off;
  }
}
