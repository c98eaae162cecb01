package dev.squab.internal.stage;

import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.io.Serializable;

/** The head of a stage: it reads a task's assignment, and pushes the rows down the stage. */
public interface Driver extends Serializable {
  void run(StepContext context, Feed feed) throws IOException;

  /** The rest of the stage. */
  interface Feed extends BatchConsumer {
    /** Whether further rows would be ignored, so that reading can stop. */
    boolean isSatisfied();

    /** See {@link Operator#endRound}. */
    void endRound() throws IOException;
  }
}
