package dev.squab.io;

import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;

/** Writes one task attempt's rows. Closing it without a commit discards them. */
public interface BatchWriter extends BatchConsumer, Closeable {
  /** Writes out everything, after the last batch. */
  void finish() throws IOException;

  /**
   * Makes these rows the task's part, once the master has chosen this attempt. It replaces the part
   * of an earlier attempt, since a finished task runs again when its shuffle files are lost.
   */
  void commit() throws IOException;

  /** The bytes written, asked for after {@link #finish}. */
  long bytes();
}
