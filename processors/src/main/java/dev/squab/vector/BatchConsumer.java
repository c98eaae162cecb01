package dev.squab.vector;

import java.io.IOException;

/** Receives batches, each on loan for the length of the call. */
@FunctionalInterface
public interface BatchConsumer {
  void accept(Batch batch) throws IOException;
}
