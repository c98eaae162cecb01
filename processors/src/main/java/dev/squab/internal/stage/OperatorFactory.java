package dev.squab.internal.stage;

import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.io.Serializable;

/** An operator as planned: all that a task needs to start it. */
public interface OperatorFactory extends Serializable {
  Operator open(StepContext context, BatchConsumer output) throws IOException;
}
