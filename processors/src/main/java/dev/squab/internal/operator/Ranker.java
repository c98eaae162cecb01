package dev.squab.internal.operator;

import dev.squab.expression.SortKey;
import dev.squab.internal.record.Keys;
import dev.squab.internal.sort.KeyRuns;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ranks sorted rows. Without keys no two rows tie. */
final class Ranker {
  private final @Nullable Keys keys;
  private final boolean dense;
  private final KeyRuns runs = new KeyRuns();
  private long counted;
  private long rank;

  /** {@code before} is what was counted ahead of the first row. */
  Ranker(List<SortKey> order, boolean dense, long before) {
    this.keys = order.isEmpty() ? null : new Keys(order);
    this.dense = dense;
    this.counted = before;
  }

  /** The rows so far, or the distinct keys if ranks are dense. */
  long counted() {
    return counted;
  }

  Vector rank(Batch batch) {
    Keys encoded = keys == null ? null : keys.encode(batch);
    long[] ranks = new long[batch.size()];
    for (int row = 0; row < ranks.length; row++) {
      if (encoded == null || runs.startsRun(encoded, row)) {
        rank = ++counted;
      } else if (!dense) {
        counted++;
      }
      ranks[row] = rank;
    }
    return new LongVector(ScalarType.LONG, ranks.length, ranks, null);
  }
}
