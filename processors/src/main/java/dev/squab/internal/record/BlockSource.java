package dev.squab.internal.record;

import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Blocks of encoded rows, one after another. */
@FunctionalInterface
public interface BlockSource {
  /** Replaces the buffer's content with the next block, or returns false at the end. */
  boolean read(RowBuffer block) throws IOException;

  /** Frees what the source holds, for a reader that stops before the end. */
  default void abandon() throws IOException {}

  /** Hands on the rows of all remaining blocks. */
  default void decode(int width, int batchRows, BatchConsumer consumer) throws IOException {
    for (RowBuffer block = new RowBuffer(); read(block); ) {
      block.decode(width, batchRows, consumer);
    }
  }
}
