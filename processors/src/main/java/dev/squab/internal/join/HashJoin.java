package dev.squab.internal.join;

import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** A join whose build side has been read. Probe rows are pushed into it. */
interface HashJoin extends BatchConsumer {
  /** Gives the remaining rows, and frees the join's memory and files. */
  void finish() throws IOException;

  /** Reads the build side: into a table if it fits in memory, or else into partitions on disk. */
  static HashJoin open(
      BlockSource build, JoinSides sides, int depth, Workspace workspace, BatchConsumer output)
      throws IOException {
    MemoryBudget.Reservation reservation = workspace.memory().reserve();
    Chunks chunks = new Chunks(build, sides, reservation);
    RowBuffer rows = chunks.next();
    if (chunks.hasNext()) {
      PartitionedJoin spilled = new PartitionedJoin(sides, depth, workspace, output);
      for (spilled.addBuild(rows); chunks.hasNext(); spilled.addBuild(rows)) {
        rows = chunks.next();
      }
      reservation.release();
      return spilled;
    }
    JoinTable table = new JoinTable(rows, sides, workspace.batchRows(), output);
    return new HashJoin() {
      @Override
      public void accept(Batch batch) throws IOException {
        table.join(batch, table.find(batch), sides.probe().kept());
      }

      @Override
      public void finish() throws IOException {
        table.finish();
        reservation.release();
      }
    };
  }

  /** Joins two sides from start to end. */
  static void run(
      BlockSource build,
      BlockSource probe,
      JoinSides sides,
      int depth,
      Workspace workspace,
      BatchConsumer output)
      throws IOException {
    HashJoin join = open(build, sides, depth, workspace, output);
    probe.decode(sides.probe().width(), workspace.batchRows(), join);
    join.finish();
  }
}
