package dev.squab.format.binary;

import dev.squab.format.FileSplit;
import dev.squab.format.StoredFile;
import dev.squab.task.Setting;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;

/** Holds a stretch of a BinStorage file in memory, and finds the rows in it. */
final class RowWindow {
  static final int HEADER_BYTES = 2 * Integer.BYTES;
  private static final int CHUNK = 256 << 10;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 4 * TaggedValues.PADDING;

  private final FileSplit split;
  private final StoredFile file;
  private final int longestRow;
  private TaggedValues values;
  private long offset;

  RowWindow(FileSplit split, StoredFile file, Configuration configuration) {
    this.split = split;
    this.file = file;
    this.longestRow = (int) Math.min(Setting.RECORD_MAX_BYTES.get(configuration), LARGEST_ARRAY);
    this.values = new TaggedValues(new byte[TaggedValues.PADDING], 0, configuration);
  }

  TaggedValues values() {
    return values;
  }

  /** The place in the file of the first byte of {@link #values}. */
  long offset() {
    return offset;
  }

  /** Moves to a row, and makes sure that all of it is held. Returns where in the file it ends. */
  long moveTo(long start) throws IOException {
    for (long size = CHUNK; ; size *= 2) {
      boolean last = size >= longestRow || size >= split.fileBytes() - start;
      load(start, Math.min(size, longestRow));
      if (values.limit() >= Integer.BYTES && values.intAt(0) != Tags.ROW) {
        throw new StreamCorruptedException("no row of BinStorage's starts at byte " + start);
      }
      int end = values.end(Integer.BYTES - 1, 0);
      if (end != TaggedValues.BEYOND) {
        return start + end;
      }
      if (last) {
        throw new StreamCorruptedException(
            start + values.limit() == split.fileBytes()
                ? "it ends within a row"
                : "a row has more than %d bytes (%s)"
                    .formatted(longestRow, Setting.RECORD_MAX_BYTES.key()));
      }
    }
  }

  /**
   * The first row from a place on, or else the end of the file. A value may hold the bytes that
   * start a row, so they count only if a whole row follows, and then another or the end.
   */
  long firstRowFrom(long from) throws IOException {
    for (long at = from; at < split.fileBytes(); at++) {
      if (isMarked(at) && startsRow(at)) {
        return at;
      }
    }
    return split.fileBytes();
  }

  private boolean startsRow(long at) throws IOException {
    try {
      long end = moveTo(at);
      return end == split.fileBytes() || isMarked(end);
    } catch (StreamCorruptedException e) {
      return false;
    }
  }

  private boolean isMarked(long at) throws IOException {
    if (at < offset || at + Integer.BYTES > offset + values.limit()) {
      load(at, CHUNK);
    }
    return values.intAt((int) (at - offset)) == Tags.ROW;
  }

  private void load(long start, long wanted) throws IOException {
    int size = (int) Math.min(wanted, split.fileBytes() - start);
    int room = size + TaggedValues.PADDING;
    byte[] data = room > values.data().length ? new byte[room] : values.data();
    int kept = start < offset ? 0 : (int) Math.max(0, offset + values.limit() - start);
    if (kept > 0) {
      kept = Math.min(kept, size);
      System.arraycopy(values.data(), (int) (start - offset), data, 0, kept);
    }
    file.seek(start + kept);
    file.readNBytes(data, kept, size - kept);
    Arrays.fill(data, size, room, (byte) 0);
    values = new TaggedValues(data, size, values.configuration());
    offset = start;
  }
}
