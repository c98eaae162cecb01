package dev.squab.internal.exchange;

import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowBuffer;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The producer's side of an unordered edge. */
final class PartitionWriter implements ExchangeWriter {
  /** Reusing a buffer of this size costs less than growing one to hold everything. */
  private static final long BUFFERED_BYTES = 16 << 20;

  /** With many partitions it takes more, for each piece of a file to be worth fetching. */
  private static final long BUFFERED_BYTES_PER_PARTITION = 256 << 10;

  private static final byte[] NO_KEY = {};

  private final Exchange exchange;
  private final Shuffle shuffle;
  private final @Nullable Keys keys;
  private final int blockBytes;
  private final MemoryBudget.Reservation reservation;
  private final Partition[] partitions;
  private final Deque<RowBuffer> spareBlocks = new ArrayDeque<>();
  private final List<ShuffleFile> files = new ArrayList<>();
  private final long[] written;
  private long buffered;

  PartitionWriter(
      Exchange exchange, Exchange.Unordered routing, Shuffle shuffle, Workspace workspace) {
    this.exchange = exchange;
    this.shuffle = shuffle;
    this.keys = routing instanceof Exchange.ByHash hash ? Keys.grouping(hash.keys()) : null;
    this.blockBytes = workspace.blockBytes();
    this.reservation = workspace.memory().reserve();
    this.partitions = new Partition[routing.partitions()];
    this.written = new long[partitions.length];
    Arrays.setAll(partitions, index -> new Partition());
  }

  @Override
  public void accept(Batch batch) throws IOException {
    int[] targets = route(batch);
    Batch stored = batch.columns(0, exchange.width());
    for (int row = 0; row < targets.length; row++) {
      partitions[targets[row]].add(stored, row);
    }
    if (!reservation.resize(buffered + buffered / 2 + (long) spareBlocks.size() * blockBytes)) {
      spill();
      spareBlocks.clear();
    } else if (buffered
        >= Math.max(BUFFERED_BYTES, BUFFERED_BYTES_PER_PARTITION * partitions.length)) {
      spill();
    }
  }

  @Override
  public long finish() throws IOException {
    if (buffered > 0) {
      spill();
    }
    spareBlocks.clear();
    reservation.release();
    Statistics statistics = new Statistics(written, List.of());
    shuffle.publish(exchange, files, statistics);
    return statistics.total();
  }

  private int[] route(Batch batch) {
    if (keys != null && partitions.length > 1) {
      return keys.encode(batch).partitions(partitions.length, 0);
    }
    int[] targets = new int[batch.size()];
    if (exchange.routing() instanceof Exchange.ByColumn chosen) {
      long[] values = Vectors.asLongs(batch.column(chosen.column())).values();
      Arrays.setAll(targets, row -> (int) values[row]);
    }
    return targets;
  }

  private void spill() throws IOException {
    try (ShuffleFileWriter file = new ShuffleFileWriter(shuffle)) {
      for (int index = 0; index < partitions.length; index++) {
        partitions[index].drainTo(file.blocks());
        written[index] += file.endSegment(NO_KEY).bytes();
      }
      files.add(file.finish());
    }
    buffered = 0;
  }

  private final class Partition {
    private final List<RowBuffer> full = new ArrayList<>();
    private RowBuffer open = new RowBuffer();

    void add(Batch batch, int row) {
      int before = open.size();
      open.add(batch, row);
      // A row counts for something even when it has no columns.
      buffered += open.size() - before + 1;
      if (open.size() + open.rows() >= blockBytes) {
        full.add(open);
        open = spareBlocks.isEmpty() ? newBlock() : spareBlocks.pop();
      }
    }

    void drainTo(BlockFile file) throws IOException {
      for (RowBuffer block : full) {
        file.write(block);
        block.clear();
        spareBlocks.push(block);
      }
      full.clear();
      if (open.rows() > 0) {
        file.write(open);
        open.clear();
      }
    }

    private RowBuffer newBlock() {
      RowBuffer block = new RowBuffer();
      block.bytes().reserve(blockBytes + blockBytes / 16);
      return block;
    }
  }
}
