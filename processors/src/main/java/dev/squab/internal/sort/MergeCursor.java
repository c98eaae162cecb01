package dev.squab.internal.sort;

import java.io.IOException;
import java.util.List;

/** Merges sorted runs with a tree of losers. Of equal keys, an earlier run's come first. */
final class MergeCursor extends RecordCursor {
  private static final long LAST_PREFIX = -1;

  private final RecordCursor[] runs;
  private final boolean[] exhausted;

  /** Each run's key prefix, side by side, since these settle most matches. */
  private final long[] prefixes;

  /** For each inner node, the run that lost the match there. */
  private final int[] losers;

  private int winner = -1;

  MergeCursor(List<RecordCursor> runs) {
    this.runs = runs.toArray(RecordCursor[]::new);
    this.exhausted = new boolean[runs.size()];
    this.prefixes = new long[runs.size()];
    this.losers = new int[runs.size()];
  }

  @Override
  public boolean next() throws IOException {
    if (runs.length == 0) {
      return false;
    }
    winner = winner < 0 ? start(1) : replay(winner);
    if (exhausted[winner]) {
      return false;
    }
    moveTo(runs[winner]);
    return true;
  }

  /** Plays the first matches below a node, and returns their winner. */
  private int start(int node) throws IOException {
    if (node >= runs.length) {
      int run = node - runs.length;
      advance(run);
      return run;
    }
    int left = start(2 * node);
    int right = start(2 * node + 1);
    boolean leftWins = precedes(left, right);
    losers[node] = leftWins ? right : left;
    return leftWins ? left : right;
  }

  private int replay(int run) throws IOException {
    advance(run);
    int best = run;
    for (int node = (run + runs.length) >>> 1; node > 0; node >>>= 1) {
      int other = losers[node];
      if (precedes(other, best)) {
        losers[node] = best;
        best = other;
      }
    }
    return best;
  }

  private void advance(int run) throws IOException {
    exhausted[run] = exhausted[run] || !runs[run].next();
    prefixes[run] = exhausted[run] ? LAST_PREFIX : runs[run].keyPrefix();
  }

  private boolean precedes(int left, int right) {
    if (prefixes[left] != prefixes[right]) {
      return Long.compareUnsigned(prefixes[left], prefixes[right]) < 0;
    } else if (exhausted[left] || exhausted[right]) {
      return !exhausted[left];
    }
    int order = runs[left].compareKey(runs[right]);
    return order < 0 || (order == 0 && left < right);
  }
}
