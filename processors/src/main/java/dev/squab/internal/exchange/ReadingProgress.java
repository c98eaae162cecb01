package dev.squab.internal.exchange;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;
import java.util.function.DoubleConsumer;

/** Tells how much of several sources of blocks has been read. Compressed ones make it run ahead. */
final class ReadingProgress {
  private final DoubleConsumer listener;
  private long total;
  private long done;

  ReadingProgress(DoubleConsumer listener) {
    this.listener = listener;
  }

  BlockSource watch(BlockSource source, long storedBytes) {
    total += storedBytes;
    return new BlockSource() {
      @Override
      public boolean read(RowBuffer block) throws IOException {
        if (!source.read(block)) {
          return false;
        }
        done += block.size();
        listener.accept(Math.min(1, (double) done / (double) total));
        return true;
      }

      @Override
      public void abandon() throws IOException {
        source.abandon();
      }
    };
  }
}
