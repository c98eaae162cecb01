package dev.squab.plan;

import dev.squab.function.ScalarFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants an operation's rows spread over tasks. That holds wherever it can be seen, as
 * in the number of part files; elsewhere the engine goes by the bytes that arrive.
 *
 * @param count the number of tasks, or 0 to leave it to the engine
 * @param partitioner null, or a function from a row's keys, followed by the number of tasks, to its
 *     task; it needs a count
 */
public record Tasks(int count, @Nullable ScalarFunction partitioner) {
  public static final Tasks AUTOMATIC = new Tasks(0, null);

  public Tasks {
    if (count < (partitioner == null ? 0 : 1)) {
      throw new IllegalArgumentException("not a usable number of tasks: " + count);
    }
  }

  public static Tasks exactly(int count) {
    return new Tasks(count, null);
  }
}
