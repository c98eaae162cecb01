package dev.squab.internal.sort;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;

/** The records in a sequence of blocks. */
public class BlockCursor extends RecordCursor {
  private final BlockSource blocks;
  private final RowBuffer block = new RowBuffer();
  private int position;

  public BlockCursor(BlockSource blocks) {
    this.blocks = blocks;
  }

  @Override
  public boolean next() throws IOException {
    while (position >= block.size()) {
      if (!blocks.read(block)) {
        return false;
      }
      position = 0;
    }
    moveTo(block.bytes().array(), position);
    position += length();
    return true;
  }
}
