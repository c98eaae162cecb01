package dev.squab.function;

import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import java.io.IOException;
import java.io.Serializable;

/**
 * A function from one row's arguments to one value, bound to its argument types. It is serialized
 * to the tasks, and two that are equal may be evaluated once.
 */
public interface ScalarFunction extends Serializable {
  /** The name in plans and errors. */
  String name();

  /** The type of the result. */
  Type type();

  /** How freely the optimizer may move and drop calls. */
  default Purity purity() {
    return Purity.VOLATILE;
  }

  /** A function that need only get the given parts of its result right. */
  default ScalarFunction narrow(Usage usage) {
    return this;
  }

  /** Which parts of an argument it takes to get the given parts of the result right. */
  default Usage argumentUsage(int argument, Usage result) {
    return Usage.WHOLE;
  }

  /** Makes the state of one call site in one task. */
  Kernel open(TaskContext context) throws IOException;
}
