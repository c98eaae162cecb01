package dev.squab.plan;

import dev.squab.expression.SortKey;
import dev.squab.function.ScalarFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants an operation's rows laid out over tasks. That holds wherever it can be seen,
 * as in the number of part files; elsewhere the engine goes by the bytes that arrive.
 *
 * @param count the number of tasks, or 0 to leave it to the engine
 * @param partitioner null, or a function from a row's keys, followed by the number of tasks, to its
 *     task; it needs a count
 * @param keyOrder the order of the keys that a grouping or an aggregation gives in each task
 */
public record Tasks(int count, @Nullable ScalarFunction partitioner, SortKey.Direction keyOrder) {
  public static final Tasks AUTOMATIC = exactly(0);

  public Tasks {
    if (count < (partitioner == null ? 0 : 1)) {
      throw new IllegalArgumentException("not a usable number of tasks: " + count);
    }
  }

  public Tasks(int count, @Nullable ScalarFunction partitioner) {
    this(count, partitioner, SortKey.Direction.ASCENDING);
  }

  public static Tasks exactly(int count) {
    return new Tasks(count, null);
  }

  public Tasks withKeyOrder(SortKey.Direction order) {
    return new Tasks(count, partitioner, order);
  }
}
