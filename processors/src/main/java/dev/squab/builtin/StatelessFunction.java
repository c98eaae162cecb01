package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.task.TaskContext;

/** A function that keeps nothing between batches, and so is its own kernel. */
interface StatelessFunction extends TotalFunction, Kernel {
  @Override
  default Kernel open(TaskContext context) {
    return this;
  }
}
