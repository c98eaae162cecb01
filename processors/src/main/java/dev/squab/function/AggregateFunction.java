package dev.squab.function;

import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import java.io.IOException;
import java.io.Serializable;

/** A function from many rows' arguments to one value, whose partial states can be merged. */
public interface AggregateFunction extends Serializable {
  /** The name in plans and errors. */
  String name();

  /** The type of the result. */
  Type type();

  /** Makes the state of one call site in one task. */
  Accumulator open(TaskContext context) throws IOException;
}
