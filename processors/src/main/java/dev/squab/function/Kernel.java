package dev.squab.function;

import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/** A {@link ScalarFunction} at work. */
@FunctionalInterface
public interface Kernel {
  /**
   * Returns a value for each row of the arguments, which are never empty. The result may share
   * their arrays, and must stay valid until the next call.
   */
  Vector apply(Batch arguments) throws IOException;

  /** Called once after the last batch, if the task has not failed. */
  default void finish() throws IOException {}
}
