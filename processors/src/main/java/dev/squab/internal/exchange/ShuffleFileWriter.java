package dev.squab.internal.exchange;

import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.CompressionPolicy;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Writes a {@link ShuffleFile}, with the index by which YARN's shuffle service serves its parts.
 */
final class ShuffleFileWriter implements Closeable {
  private static final int INDEX_ENTRY_BYTES = 3 * Long.BYTES;

  private final Path folder;
  private final Path path;
  private final BlockFile file;
  private final List<Segment> segments = new ArrayList<>();
  private long segmentStart;

  ShuffleFileWriter(Shuffle shuffle) throws IOException {
    folder = shuffle.newFolder();
    path = folder.resolve("file.out");
    FileChannel channel =
        FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    file =
        new BlockFile(
            channel,
            shuffle.crossesNetwork() ? CompressionPolicy.whereItPays() : CompressionPolicy.never());
  }

  BlockFile blocks() {
    return file;
  }

  /** Ends the segment that holds the blocks written since the last one. */
  Segment endSegment(byte[] firstKey) {
    Segment segment = new Segment(segmentStart, file.size(), firstKey);
    segments.add(segment);
    segmentStart = file.size();
    return segment;
  }

  ShuffleFile finish() throws IOException {
    file.write(Segment.encode(segments));
    // The directory is entry 0, so that it can be asked for without knowing how many there are.
    ByteBuffer index = ByteBuffer.allocate((1 + segments.size()) * INDEX_ENTRY_BYTES + Long.BYTES);
    putEntry(index, segmentStart, file.size() - segmentStart);
    segments.forEach(segment -> putEntry(index, segment.start(), segment.bytes()));
    CRC32 checksum = new CRC32();
    checksum.update(index.array(), 0, index.position());
    Files.write(folder.resolve("file.out.index"), index.putLong(checksum.getValue()).array());
    return new ShuffleFile(
        String.valueOf(folder.getFileName()), path.toString(), segmentStart, file.size());
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static void putEntry(ByteBuffer index, long start, long length) {
    index.putLong(start).putLong(length).putLong(length);
  }
}
