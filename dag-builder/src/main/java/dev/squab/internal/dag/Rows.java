package dev.squab.internal.dag;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a logical node's rows come out of the physical plan, and what is known of their spread.
 *
 * @param tails the nodes that give them: several after a union
 * @param oneTask whether they are all in one task
 */
record Rows(List<PhysicalNode> tails, boolean oneTask, @Nullable Clustering clustering) {
  /**
   * Rows that agree on any one of these lists of columns reach the same round of the same task.
   *
   * @param relyOn makes that a promise, which rules out dividing a hot key among tasks
   */
  record Clustering(List<List<Integer>> keys, Runnable relyOn) {
    boolean isImpliedBy(List<Integer> columns) {
      return keys.stream().anyMatch(columns::containsAll);
    }

    /**
     * After a step that moves each column to a new index, or to -1 if it drops it. A key without
     * columns ends here too, since nothing would tell that the step holds rows back.
     */
    Clustering moved(IntUnaryOperator newIndex) {
      return new Clustering(
          keys.stream()
              .map(key -> key.stream().map(newIndex::applyAsInt).toList())
              .filter(key -> !key.isEmpty() && !key.contains(-1))
              .toList(),
          relyOn);
    }
  }

  static Rows of(PhysicalNode tail) {
    return new Rows(List.of(tail), false, null);
  }

  static Rows inOneTask(PhysicalNode tail) {
    return new Rows(List.of(tail), true, null);
  }

  static Rows union(List<Rows> branches) {
    return new Rows(branches.stream().flatMap(rows -> rows.tails.stream()).toList(), false, null);
  }

  /** These rows after a step of the same stage that leaves their columns in place. */
  Rows through(PhysicalNode step) {
    return new Rows(List.of(step), oneTask, clustering);
  }

  /** These rows after a step that moves each column to a new index, or to -1 if it drops it. */
  Rows through(PhysicalNode step, IntUnaryOperator newIndex) {
    return new Rows(List.of(step), oneTask, clustering == null ? null : clustering.moved(newIndex));
  }
}
