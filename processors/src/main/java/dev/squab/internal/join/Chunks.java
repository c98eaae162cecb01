package dev.squab.internal.join;

import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;

/** Cuts a build side into the largest pieces whose tables fit in memory, of a block at least. */
final class Chunks {
  private final BlockSource blocks;
  private final JoinSides sides;
  private final MemoryBudget.Reservation reservation;
  private final RowBuffer block = new RowBuffer();
  private boolean more;

  Chunks(BlockSource blocks, JoinSides sides, MemoryBudget.Reservation reservation)
      throws IOException {
    this.blocks = blocks;
    this.sides = sides;
    this.reservation = reservation;
    this.more = blocks.read(block);
  }

  boolean hasNext() {
    return more;
  }

  /** The next piece, whose memory stays reserved; empty at the end. */
  RowBuffer next() throws IOException {
    RowBuffer rows = new RowBuffer();
    for (boolean fits = true; more && fits; more = blocks.read(block)) {
      rows.addAll(block);
      fits = reservation.resize(JoinTable.bytesFor(rows, sides));
    }
    return rows;
  }
}
