package dev.squab.internal.exchange;

import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.sort.SortBuffer;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The producer's side of an ordered edge. */
final class RunWriter implements ExchangeWriter {
  private static final int MIN_ROWS_BETWEEN_CUTS = 4096;

  private final Exchange exchange;
  private final Exchange.Ordered routing;
  private final Shuffle shuffle;
  private final int blockBytes;
  private final SortBuffer buffer;
  private final RowBuffer block = new RowBuffer();
  private final List<ShuffleFile> files = new ArrayList<>();
  private final List<Segment> segments = new ArrayList<>();

  RunWriter(Exchange exchange, Exchange.Ordered routing, Shuffle shuffle, Workspace workspace) {
    this.exchange = exchange;
    this.routing = routing;
    this.shuffle = shuffle;
    this.blockBytes = workspace.blockBytes();
    this.buffer = new SortBuffer(routing.keys(), exchange.width(), workspace.memory());
  }

  @Override
  public void accept(Batch batch) throws IOException {
    if (!buffer.add(batch)) {
      writeRun();
    } else if ((buffer.count() - MIN_ROWS_BETWEEN_CUTS) / 2 > routing.limit()) {
      buffer.keepFirst((int) routing.limit());
    }
  }

  @Override
  public long finish() throws IOException {
    if (buffer.count() > 0) {
      writeRun();
    }
    buffer.release();
    Statistics statistics = summarize();
    shuffle.publish(exchange, files, statistics);
    return statistics.total();
  }

  private void writeRun() throws IOException {
    if (buffer.count() > routing.limit()) {
      buffer.keepFirst((int) routing.limit());
    }
    try (ShuffleFileWriter file = new ShuffleFileWriter(shuffle)) {
      RecordCursor records = buffer.sorted();
      long segmentBytes = 1L + buffer.bytes() / routing.segments();
      for (boolean more = records.next(); more; ) {
        int keyEnd = records.keyStart() + Math.min(records.keyLength(), Bound.MAX_KEY_BYTES);
        byte[] firstKey = Arrays.copyOfRange(records.data(), records.keyStart(), keyEnd);
        for (long left = segmentBytes; more && left > 0; left -= block.size()) {
          more = fillBlock(records, Math.min(left, blockBytes));
          file.blocks().write(block);
        }
        segments.add(file.endSegment(firstKey));
      }
      files.add(file.finish());
    }
    buffer.clear();
  }

  /** Takes records from the current one on, and tells whether any are left. */
  private boolean fillBlock(RecordCursor records, long bytes) throws IOException {
    block.clear();
    while (block.size() < bytes) {
      block.add(records.data(), records.start(), records.length(), 1);
      if (!records.next()) {
        return false;
      }
    }
    return true;
  }

  /** Thins the segments of all runs to about as many as one run has. */
  private Statistics summarize() {
    segments.sort((left, right) -> Arrays.compareUnsigned(left.firstKey(), right.firstKey()));
    int stride = Math.max(1, files.size());
    long[] bytes = new long[(segments.size() + stride - 1) / stride];
    List<byte[]> firstKeys = new ArrayList<>();
    for (int i = 0; i < segments.size(); i++) {
      bytes[i / stride] += segments.get(i).bytes();
      if (i % stride == 0) {
        firstKeys.add(segments.get(i).firstKey());
      }
    }
    return new Statistics(bytes, firstKeys);
  }
}
