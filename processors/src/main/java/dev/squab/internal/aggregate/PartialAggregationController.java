package dev.squab.internal.aggregate;

/**
 * Decides when aggregating ahead of an edge costs more than it saves. While most keys are still
 * new, the share of rows that merge grows in step with the table. So a table must merge more, the
 * nearer it is to being full or to the end of its input.
 */
final class PartialAggregationController {
  /** A table past this size misses the caches, so it has to earn its keep. */
  private static final long ON_TRIAL_BYTES = 16 << 20;

  /** Past this size, the sort or hash after the edge is as cheap. */
  private static final long MAX_TABLE_BYTES = 256 << 20;

  private static final double LEAST_MERGED_SHARE = 0.5;

  /** How far a table may grow before it must have reached that share. */
  private static final double GROWN_WHEN_DUE = 0.3;

  private final long maxBytes;
  private long rows;
  private double progressAtFirstRow;
  private boolean off;

  PartialAggregationController(long budgetBytes) {
    maxBytes = Math.min(budgetBytes, MAX_TABLE_BYTES);
  }

  boolean isOff() {
    return off;
  }

  /**
   * Takes note of a batch, and tells whether to empty the table now.
   *
   * @param progress how much of the task's input has been read, from 0 to 1
   */
  boolean shouldFlush(int batchRows, int groups, long bytes, boolean fits, double progress) {
    rows += batchRows;
    double merged = 1 - (double) groups / rows;
    if (!fits || bytes > maxBytes) {
      off = merged < LEAST_MERGED_SHARE / 2;
      rows = 0;
      progressAtFirstRow = progress;
      return true;
    }
    double read = (progress - progressAtFirstRow) / (1 - progressAtFirstRow);
    double grown = Math.max(read, (double) bytes / maxBytes);
    off =
        bytes > ON_TRIAL_BYTES && merged < LEAST_MERGED_SHARE * Math.min(1, grown / GROWN_WHEN_DUE);
    return off;
  }
}
