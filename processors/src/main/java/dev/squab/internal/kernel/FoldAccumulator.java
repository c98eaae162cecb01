package dev.squab.internal.kernel;

import dev.squab.function.Accumulator;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.Arrays;

/** What the accumulators of a {@link Fold} share. */
abstract class FoldAccumulator implements Accumulator {
  /** Which groups have had no value yet. */
  boolean[] empty = new boolean[0];

  /** Resizes the states, of which the first {@code kept} stay. */
  abstract void resize(int kept, int capacity);

  @Override
  public final void reserve(int groupCount) {
    int known = empty.length;
    if (groupCount > known) {
      empty = Arrays.copyOf(empty, Math.max(groupCount, 2 * known));
      Arrays.fill(empty, known, empty.length, true);
      resize(known, empty.length);
    }
  }

  @Override
  public final void add(int[] groups, Batch arguments) throws IOException {
    merge(groups, arguments.column(0));
  }

  @Override
  public final Vector results(int from, int to) throws IOException {
    return states(from, to);
  }

  @Override
  public long retainedBytes() {
    return (1L + Long.BYTES) * empty.length;
  }

  @Override
  public final void clear() {
    empty = new boolean[0];
    resize(0, 0);
  }
}
