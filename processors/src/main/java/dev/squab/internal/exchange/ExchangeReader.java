package dev.squab.internal.exchange;

import dev.squab.internal.memory.Scratch;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.sort.Merger;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The consumer's side of an edge. It always reads producers in the same order, so a task that runs
 * again sees the same rows in the same order, and sends each where it went the first time.
 */
public final class ExchangeReader {
  private final List<List<FileAccess>> producers = new ArrayList<>();
  private final LongConsumer bytesRead;
  private long totalBytes;

  /** {@code bytesRead} is told the size of all that is opened for reading. */
  public ExchangeReader(Exchange exchange, Shuffle shuffle, Scratch scratch, LongConsumer bytesRead)
      throws IOException {
    this.bytesRead = bytesRead;
    for (Shuffle.Producer producer : shuffle.producers(exchange)) {
      List<FileAccess> files = new ArrayList<>();
      for (ShuffleFile file : producer.files()) {
        files.add(new FileAccess(producer, file, scratch));
        totalBytes += file.directoryStart();
      }
      producers.add(files);
    }
  }

  /** The size of the whole exchange. */
  public long bytes() {
    return totalBytes;
  }

  public long bytes(Slice slice) throws IOException {
    long bytes = 0;
    for (FileAccess file : files(slice)) {
      bytes += file.bytes(slice.fromPartition(), slice.toPartition());
    }
    return bytes;
  }

  /** A slice of an unordered exchange, producer by producer. */
  public BlockSource read(Slice slice) throws IOException {
    bytesRead.accept(bytes(slice));
    Deque<BlockSource> sources = new ArrayDeque<>();
    for (FileAccess file : files(slice)) {
      sources.add(file.read(slice.fromPartition(), slice.toPartition()));
    }
    return block -> {
      while (!sources.isEmpty() && !sources.getFirst().read(block)) {
        sources.removeFirst();
      }
      return !sources.isEmpty();
    };
  }

  /** The parts of an ordered exchange's runs between two bounds, of which null is none. */
  public List<Merger.Run> runs(
      @Nullable Bound lower, @Nullable Bound upper, DoubleConsumer progress) throws IOException {
    List<Merger.Run> runs = new ArrayList<>();
    ReadingProgress reading = new ReadingProgress(progress);
    for (int index = 0; index < producers.size(); index++) {
      int producer = index;
      for (FileAccess file : producers.get(producer)) {
        int from = lower == null ? 0 : Math.max(0, startingBefore(lower, file, producer) - 1);
        int to = upper == null ? Integer.MAX_VALUE : startingBefore(upper, file, producer);
        BlockSource blocks = reading.watch(file.read(from, to), file.bytes(from, to));
        bytesRead.accept(file.bytes(from, to));
        runs.add(() -> new RangeCursor(blocks, lower, upper, producer));
      }
    }
    return runs;
  }

  private static int startingBefore(Bound bound, FileAccess file, int producer) throws IOException {
    List<Segment> segments = file.segments();
    int count = 0;
    while (count < segments.size() && bound.follows(segments.get(count).firstKey(), producer)) {
      count++;
    }
    return count;
  }

  private List<FileAccess> files(Slice slice) {
    List<FileAccess> files = new ArrayList<>();
    producers
        .subList(slice.fromProducer(), Math.min(slice.toProducer(), producers.size()))
        .forEach(files::addAll);
    return files;
  }
}
