package dev.squab.internal.kernel;

import dev.squab.type.ScalarType;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.Arrays;

/** SUM, MIN or MAX of whole numbers. */
final class LongFold extends FoldAccumulator {
  private final Fold fold;
  private final ScalarType type;
  private long[] states = new long[0];

  LongFold(Fold fold, ScalarType type) {
    this.fold = fold;
    this.type = type;
  }

  @Override
  void resize(int kept, int capacity) {
    states = Arrays.copyOf(states, capacity);
    Arrays.fill(
        states,
        kept,
        capacity,
        fold == Fold.SUM ? 0 : fold == Fold.MIN ? Long.MAX_VALUE : Long.MIN_VALUE);
  }

  @Override
  public void merge(int[] groups, Vector input) {
    long[] values = Vectors.asLongs(input).values();
    for (int row = 0; row < input.size(); row++) {
      if (!input.isNull(row)) {
        int group = groups[row];
        long state = states[group];
        states[group] =
            fold == Fold.SUM
                ? state + values[row]
                : fold == Fold.MIN ? Math.min(state, values[row]) : Math.max(state, values[row]);
        empty[group] = false;
      }
    }
  }

  @Override
  public Vector states(int from, int to) {
    return new LongVector(
        type, to - from, Arrays.copyOfRange(states, from, to), Arrays.copyOfRange(empty, from, to));
  }
}
