package dev.squab.internal.sort;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;

/** The records in a sequence of blocks. */
public class BlockCursor extends ArrayCursor {
  private final BlockSource blocks;
  private final RowBuffer block = new RowBuffer();

  public BlockCursor(BlockSource blocks) {
    this.blocks = blocks;
  }

  @Override
  public boolean next() throws IOException {
    while (!super.next()) {
      if (!blocks.read(block)) {
        return false;
      }
      reset(block.bytes().array(), block.size());
    }
    return true;
  }
}
