package dev.squab.format.text;

import dev.squab.format.FileSplit;
import dev.squab.format.StoredFile;
import dev.squab.internal.format.bzip2.Bzip2Stream;
import dev.squab.task.TaskContext;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.SplitCompressionInputStream;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;

/** A file's decompressed bytes from the start of a split, which go on past its end. */
final class SplitStream implements Closeable {
  private final FileSplit split;
  private final StoredFile stored;
  private final InputStream stream;
  private long delivered;
  private long length = Long.MAX_VALUE;

  SplitStream(FileSplit split, TaskContext context) throws IOException {
    this.split = split;
    CompressionCodec codec =
        context.shared(Codecs.class, () -> new Codecs(context.configuration())).of(split);
    this.stored = new StoredFile(split, context.configuration());
    try {
      if (codec == null) {
        stored.seek(split.start());
        stream = stored;
        length = split.bytes();
      } else if (codec.getClass() == BZip2Codec.class) {
        stream = new Bzip2Stream(stored, split.start(), split.end());
      } else if (codec instanceof SplittableCompressionCodec blocks) {
        stream =
            blocks.createInputStream(
                stored,
                codec.createDecompressor(),
                split.start(),
                split.end(),
                SplittableCompressionCodec.READ_MODE.BYBLOCK);
      } else {
        stream = codec.createInputStream(stored);
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(stored);
      throw stored.blame(e);
    }
  }

  /** How many bytes are the split's own. It is huge until the reading has passed them. */
  long length() {
    return length;
  }

  double progress() {
    return stored.progress();
  }

  /** Reads the given number of bytes, or fewer at the end of the file. */
  int read(byte[] buffer, int offset, int wanted) throws IOException {
    try {
      int total = 0;
      while (total < wanted) {
        int read = stream.read(buffer, offset + total, wanted - total);
        if (read < 0) {
          break;
        }
        // Such a stream moves its position only with the first read of each compressed block.
        if (stream instanceof SplitCompressionInputStream blocks && blocks.getPos() > split.end()) {
          length = Math.min(length, delivered);
        }
        delivered += read;
        total += read;
      }
      return total;
    } catch (IOException | RuntimeException e) {
      throw stored.blame(e);
    }
  }

  @Override
  public void close() throws IOException {
    try (stored) {
      stream.close();
    }
  }
}
