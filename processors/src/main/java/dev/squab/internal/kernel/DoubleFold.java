package dev.squab.internal.kernel;

import dev.squab.type.ScalarType;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.Arrays;

/** SUM, MIN or MAX of floats or doubles. */
final class DoubleFold extends FoldAccumulator {
  private final Fold fold;
  private final ScalarType type;
  private double[] states = new double[0];

  DoubleFold(Fold fold, ScalarType type) {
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
        fold == Fold.SUM
            ? 0
            : fold == Fold.MIN ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
  }

  @Override
  public void merge(int[] groups, Vector input) {
    double[] values = Vectors.asDoubles(input).values();
    for (int row = 0; row < input.size(); row++) {
      if (!input.isNull(row)) {
        int group = groups[row];
        double state = states[group];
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
    return new DoubleVector(
        type, to - from, Arrays.copyOfRange(states, from, to), Arrays.copyOfRange(empty, from, to));
  }
}
