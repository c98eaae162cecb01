package dev.squab.internal.kernel;

import dev.squab.function.Accumulator;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.Arrays;

/** Counts rows, or if it is given an argument those where that is not null. */
public final class CountAccumulator implements Accumulator {
  private long[] counts = new long[0];

  @Override
  public void reserve(int groupCount) {
    if (groupCount > counts.length) {
      counts = Arrays.copyOf(counts, Math.max(groupCount, 2 * counts.length));
    }
  }

  @Override
  public void add(int[] groups, Batch arguments) {
    boolean[] nulls = arguments.width() == 0 ? null : arguments.column(0).nulls();
    for (int row = 0; row < arguments.size(); row++) {
      counts[groups[row]] += nulls != null && nulls[row] ? 0 : 1;
    }
  }

  @Override
  public void merge(int[] groups, Vector states) {
    long[] values = Vectors.asLongs(states).values();
    for (int row = 0; row < states.size(); row++) {
      counts[groups[row]] += values[row];
    }
  }

  @Override
  public LongVector states(int from, int to) {
    return new LongVector(ScalarType.LONG, to - from, Arrays.copyOfRange(counts, from, to), null);
  }

  @Override
  public Vector results(int from, int to) {
    return states(from, to);
  }

  @Override
  public long retainedBytes() {
    return (long) Long.BYTES * counts.length;
  }

  @Override
  public void clear() {
    counts = new long[0];
  }
}
