package dev.squab.internal.join;

import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Spool;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowBuffer;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A join whose build side does not fit in memory. Both sides go to disk by key, and each pair of
 * partitions is joined on its own. One that is too large for being mostly one key is joined in
 * chunks, each against all of its probe rows.
 */
final class PartitionedJoin implements HashJoin {
  private static final int FAN_OUT = 32;
  private static final double MOSTLY_ONE_KEY = 0.75;

  private final JoinSides sides;
  private final int depth;
  private final Workspace workspace;
  private final BatchConsumer output;
  private final Partitions builds;
  private final Partitions probes;

  PartitionedJoin(JoinSides sides, int depth, Workspace workspace, BatchConsumer output) {
    this.sides = sides;
    this.depth = depth;
    this.workspace = workspace;
    this.output = output;
    this.builds = new Partitions(sides.swap());
    this.probes = new Partitions(sides);
  }

  void addBuild(RowBuffer rows) throws IOException {
    rows.decode(sides.build().width(), workspace.batchRows(), builds);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    probes.accept(batch);
  }

  @Override
  public void finish() throws IOException {
    for (int partition = 0; partition < FAN_OUT; partition++) {
      try (Spool build = builds.spools[partition];
          Spool probe = probes.spools[partition]) {
        if (build.rows() > builds.rows * MOSTLY_ONE_KEY) {
          joinInChunks(build, probe);
        } else {
          HashJoin.run(build.read(), probe.read(), sides, depth + 1, workspace, output);
        }
      }
    }
  }

  private void joinInChunks(Spool build, Spool probe) throws IOException {
    MemoryBudget.Reservation reservation = workspace.memory().reserve();
    BitSet matchedProbes = new BitSet();
    for (Chunks chunks = new Chunks(build.read(), sides, reservation); chunks.hasNext(); ) {
      JoinTable table = new JoinTable(chunks.next(), sides, workspace.batchRows(), output);
      probe
          .read()
          .decode(
              sides.probe().width(),
              workspace.batchRows(),
              new Pass(table, matchedProbes, !chunks.hasNext()));
      table.finish();
    }
    reservation.release();
  }

  /** One chunk's pass over the probe rows. The last gives those that no chunk has matched. */
  private final class Pass implements BatchConsumer {
    private final JoinTable table;
    private final BitSet matchedProbes;
    private final boolean last;
    private int position;

    Pass(JoinTable table, BitSet matchedProbes, boolean last) {
      this.table = table;
      this.matchedProbes = matchedProbes;
      this.last = last;
    }

    @Override
    public void accept(Batch batch) throws IOException {
      int[] matches = table.find(batch);
      table.join(batch, matches, false);
      if (sides.probe().kept()) {
        int[] unmatched = new int[batch.size()];
        int count = 0;
        for (int row = 0; row < matches.length; row++, position = Math.incrementExact(position)) {
          if (matches[row] != JoinTable.NO_MATCH) {
            matchedProbes.set(position);
          } else if (last && !matchedProbes.get(position)) {
            unmatched[count++] = row;
          }
        }
        output.accept(sides.padded(batch.take(unmatched, count)));
      }
    }
  }

  /**
   * One side's rows. Those with a null key match nothing and are settled at once: they would make a
   * partition that is read again for each chunk.
   */
  private final class Partitions implements BatchConsumer {
    final Spool[] spools = new Spool[FAN_OUT];

    /** The join, seen with this side as its probe. */
    private final JoinSides view;

    private final Keys keys;
    long rows;

    Partitions(JoinSides view) {
      this.view = view;
      keys = Keys.grouping(view.probe().keys());
      Arrays.setAll(spools, partition -> new Spool(workspace));
    }

    @Override
    public void accept(Batch batch) throws IOException {
      int[] targets = keys.encode(batch).partitions(FAN_OUT, depth + 1);
      boolean[] nullKeys = batch.select(view.probe().keys()).rowsWithNull();
      int[] unmatched = new int[batch.size()];
      int count = 0;
      for (int row = 0; row < targets.length; row++) {
        if (nullKeys[row]) {
          unmatched[count++] = row;
        } else {
          spools[targets[row]].add(batch, row);
        }
      }
      rows += targets.length - count;
      if (view.probe().kept()) {
        output.accept(view.padded(batch.take(unmatched, count)));
      }
    }
  }
}
