package dev.squab.internal.exchange;

import dev.squab.internal.memory.Scratch;
import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.CompressionPolicy;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one producer's shuffle file: in place when it is on this node, or else from a copy of the
 * wanted segments. A file that cannot be read has its producer run again.
 */
final class FileAccess {
  private final Shuffle.Producer producer;
  private final ShuffleFile file;
  private final Scratch scratch;
  private @Nullable List<Segment> segments;

  FileAccess(Shuffle.Producer producer, ShuffleFile file, Scratch scratch) {
    this.producer = producer;
    this.file = file;
    this.scratch = scratch;
  }

  List<Segment> segments() throws IOException {
    if (segments == null) {
      RowBuffer directory = new RowBuffer();
      Reader reader = new Reader(List.of(0), file.directoryStart(), file.size());
      reader.read(directory);
      segments = Segment.decode(directory);
      reader.abandon();
    }
    return segments;
  }

  /** The size of the segments from {@code from} up to, not including, {@code to}. */
  long bytes(int from, int to) throws IOException {
    int last = Math.min(to, segments().size()) - 1;
    return from > last ? 0 : segments().get(last).end() - segments().get(from).start();
  }

  /** The blocks of those segments. Nothing is opened before the first read, or after the last. */
  BlockSource read(int from, int to) throws IOException {
    List<Integer> entries = new ArrayList<>();
    for (int index = from; index < Math.min(to, segments().size()); index++) {
      if (segments().get(index).bytes() > 0) {
        entries.add(1 + index);
      }
    }
    if (entries.isEmpty()) {
      return block -> false;
    }
    long start = segments().get(from).start();
    return new Reader(entries, start, start + bytes(from, to));
  }

  private final class Reader implements BlockSource {
    private final List<Integer> entries;
    private final long start;
    private final long end;
    private @Nullable FileChannel channel;
    private @Nullable BlockSource blocks;

    Reader(List<Integer> entries, long start, long end) {
      this.entries = entries;
      this.start = start;
      this.end = end;
    }

    @Override
    public boolean read(RowBuffer block) throws IOException {
      if (channel == null && !producer.isLocal()) {
        channel = scratch.newFile();
      }
      try {
        if (blocks == null) {
          blocks = open();
        }
        if (blocks.read(block)) {
          return true;
        }
      } catch (IOException e) {
        throw Thread.currentThread().isInterrupted() ? e : producer.reportLost(e);
      }
      abandon();
      return false;
    }

    @Override
    public void abandon() throws IOException {
      if (channel != null) {
        channel.close();
      }
    }

    private BlockSource open() throws IOException {
      if (channel == null) {
        channel = scratch.openForReading(Path.of(file.path()));
        return new BlockFile(channel, CompressionPolicy.never()).read(start, end);
      }
      for (int entry : entries) {
        producer.fetch(file, entry, channel);
      }
      return new BlockFile(channel, CompressionPolicy.never()).read(0, end - start);
    }
  }
}
