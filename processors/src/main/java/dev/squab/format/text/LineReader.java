package dev.squab.format.text;

import static dev.squab.internal.record.ByteMasks.BLOCK;

import dev.squab.format.FileSplit;
import dev.squab.internal.record.ByteMasks;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a split, as slices of a reused buffer. A line ends with LF, CRLF or CR. As in
 * Hadoop, a split has the lines that start after its first byte and up to the byte after its last.
 */
final class LineReader implements Closeable {
  /** Small enough to be in the processor's cache still when the fields are looked for. */
  private static final int CHUNK = 256 << 10;

  /** Room for a last line's missing end, and for a mask that starts there. */
  private static final int PADDING = BLOCK + 2;

  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 2 * PADDING;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private final FileSplit split;
  private final TaskContext context;
  private final SplitStream stream;
  private final int longestLine;
  private final int[] starts;
  private final int[] lengths;
  private final int chunk;
  private byte[] data = new byte[0];

  /** How much of the stream came before the buffer's first byte. */
  private long passed;

  private int position;
  private int limit;
  private boolean started;
  private boolean exhausted;
  private boolean finished;
  private boolean utf16;

  LineReader(FileSplit split, TaskContext context) throws IOException {
    this.split = split;
    this.context = context;
    this.longestLine =
        (int) Math.min(Setting.RECORD_MAX_BYTES.get(context.configuration()), LARGEST_ARRAY);
    // Thousands of small files should not each pay for a large buffer.
    this.chunk = (int) Math.min(CHUNK, split.expandedBytes() + BLOCK);
    this.starts = new int[Math.min(context.batchRows(), chunk)];
    this.lengths = new int[starts.length];
    this.stream = new SplitStream(split, context);
  }

  /** The next lines, or null at the end. A whole mask can be taken from any of their bytes. */
  @Nullable BytesVector next() throws IOException {
    if (!started) {
      start();
    }
    int count = find(starts.length);
    return count == 0
        ? null
        : new BytesVector(ScalarType.UNTYPED, count, data, starts, lengths, null);
  }

  FileSplit split() {
    return split;
  }

  int longestLine() {
    return longestLine;
  }

  /** Whether the file's first bytes show that it is not in UTF-8 at all. */
  boolean isUtf16() {
    return utf16;
  }

  double progress() {
    return stream.progress();
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }

  private void start() throws IOException {
    started = true;
    fill();
    if (split.start() > 0) {
      find(1);
    } else if (Arrays.equals(data, 0, 3, BYTE_ORDER_MARK, 0, 3)) {
      position = BYTE_ORDER_MARK.length;
      if (exhausted && split.fileBytes() == position) {
        limit = position;
      }
    } else if (Advice.startsLikeUtf16(data)) {
      utf16 = true;
      context.tally(split.name(), "a file in UTF-16, read as if it were UTF-8").add(split::name);
    }
  }

  private int find(int most) throws IOException {
    while (!finished) {
      long lastStart = stream.length() - passed;
      int count = scan(most, (int) Math.min(lastStart, limit));
      finished = (count > 0 && position > lastStart) || (exhausted && position == limit);
      if (count > 0) {
        return count;
      }
      if (!finished) {
        fill();
      }
    }
    return 0;
  }

  private int scan(int most, int lastStart) {
    byte[] bytes = data;
    int end = limit;
    int start = position;
    int count = 0;
    for (int block = start; block < end; block += BLOCK) {
      for (long bits = ByteMasks.nearLineEnds(bytes, block); bits != 0; bits &= bits - 1) {
        int found = block + Long.numberOfTrailingZeros(bits);
        int next = found + 1;
        if (bytes[found] != '\n') {
          // A CR that ends the buffer waits to see whether LF follows.
          if (bytes[found] != '\r' || next == end) {
            continue;
          }
          next += bytes[next] == '\n' ? 1 : 0;
        } else if (found < start) {
          continue;
        }
        starts[count] = start;
        lengths[count++] = found - start;
        start = next;
        if (count == most || start > lastStart) {
          position = start;
          return count;
        }
      }
    }
    position = start;
    return count;
  }

  /** Moves the unfinished line to the front, and reads at least as much again. */
  private void fill() throws IOException {
    int kept = limit - position;
    if (kept > longestLine + 1) {
      throw new SquabException(
          "%s has a line of more than %d bytes (%s) that starts %s"
              .formatted(
                  split.name(),
                  longestLine,
                  Setting.RECORD_MAX_BYTES.key(),
                  SquabException.quote(Advice.excerpt(data, position, kept))));
    }
    int size = (int) Math.min(Math.max(chunk, 2L * kept), longestLine + 2);
    byte[] target = size + PADDING > data.length ? new byte[size + PADDING] : data;
    System.arraycopy(data, position, target, 0, kept);
    data = target;
    passed += position;
    position = 0;
    limit = kept + stream.read(data, kept, size - kept);
    exhausted = limit < size;
    if (exhausted && limit > 0 && data[limit - 1] != '\n') {
      data[limit++] = '\n';
    }
    Arrays.fill(data, limit, limit + BLOCK, (byte) 0);
  }
}
