package dev.squab.internal.exchange;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.Words;
import dev.squab.internal.sort.BlockCursor;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The records of one producer's run that lie between two bounds. */
final class RangeCursor extends BlockCursor {
  private final BlockSource blocks;
  private @Nullable Bound lower;
  private final @Nullable Bound upper;
  private final long upperPrefix;
  private final int producer;

  RangeCursor(BlockSource blocks, @Nullable Bound lower, @Nullable Bound upper, int producer) {
    super(blocks);
    this.blocks = blocks;
    this.lower = lower;
    this.upper = upper;
    this.producer = producer;
    this.upperPrefix =
        upper == null ? 0 : Words.prefix(Arrays.copyOf(upper.key(), Long.BYTES), 0, Long.BYTES);
  }

  @Override
  public boolean next() throws IOException {
    boolean found = super.next();
    if (lower != null) {
      while (found && precedes(lower)) {
        found = super.next();
      }
      lower = null;
    }
    if (found
        && (upper == null
            || Long.compareUnsigned(keyPrefix(), upperPrefix) < 0
            || precedes(upper))) {
      return true;
    }
    // A merge in several passes goes through more runs than a process may have open files.
    blocks.abandon();
    return false;
  }

  private boolean precedes(Bound bound) {
    return bound.follows(compareKey(bound.key()), producer);
  }
}
