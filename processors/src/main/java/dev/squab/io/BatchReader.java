package dev.squab.io;

import dev.squab.vector.Batch;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one {@link Split}. */
public interface BatchReader extends Closeable {
  /** The next rows, on loan until the next call, or null at the end. Bound them in bytes too. */
  @Nullable Batch next() throws IOException;

  /** How much of the split has been read, from 0 to 1, where that is known. */
  default double progress() {
    return 0;
  }
}
