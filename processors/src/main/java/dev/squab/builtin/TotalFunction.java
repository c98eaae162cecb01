package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;

/** A function without state, which no argument makes fail. */
interface TotalFunction extends ScalarFunction, Kernel {
  @Override
  default Purity purity() {
    return Purity.TOTAL;
  }

  @Override
  default Kernel open(TaskContext context) {
    return this;
  }
}
