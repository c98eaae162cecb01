package dev.squab.internal.sort;

import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowEncoder;
import dev.squab.internal.record.Words;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.Arrays;

/**
 * Steps through records in key order. A record is two ints, the lengths of its key and its row, and
 * then those two. The current one is valid until the next step.
 */
public abstract class RecordCursor {
  static final int HEADER_BYTES = 2 * Integer.BYTES;

  private byte[] data = new byte[0];
  private int start;
  private int keyLength;
  private int rowLength;
  private long prefix;

  /** Appends the record of one row, whose key is among those given. */
  public static void write(Keys keys, Batch batch, int row, ByteWriter out) {
    int start = out.size();
    out.putLong(keys.length(row));
    out.put(keys.data(), keys.start(row), keys.length(row));
    int rowStart = out.size();
    RowEncoder.writeRow(batch, row, out);
    Words.putInt(out.array(), start + Integer.BYTES, out.size() - rowStart);
  }

  /** Moves to the next record, or returns false at the end. */
  public abstract boolean next() throws IOException;

  public final byte[] data() {
    return data;
  }

  public final int start() {
    return start;
  }

  public final int length() {
    return HEADER_BYTES + keyLength + rowLength;
  }

  public final int keyStart() {
    return start + HEADER_BYTES;
  }

  public final int keyLength() {
    return keyLength;
  }

  public final int rowStart() {
    return keyStart() + keyLength;
  }

  public final int rowLength() {
    return rowLength;
  }

  public final int compareKey(byte[] key) {
    return Arrays.compareUnsigned(data, keyStart(), rowStart(), key, 0, key.length);
  }

  /** The key's first bytes, as {@link Words#prefix} gives them. */
  public final long keyPrefix() {
    return prefix;
  }

  public final int compareKey(RecordCursor other) {
    if (prefix != other.prefix) {
      return Long.compareUnsigned(prefix, other.prefix);
    }
    // No key is a prefix of another, so a short one with an equal prefix is equal.
    return keyLength <= Long.BYTES
        ? 0
        : Arrays.compareUnsigned(
            data,
            keyStart() + Long.BYTES,
            rowStart(),
            other.data,
            other.keyStart() + Long.BYTES,
            other.rowStart());
  }

  protected final void moveTo(byte[] data, int start) {
    if (this.data != data) {
      // Storing a reference costs a write barrier.
      this.data = data;
    }
    this.start = start;
    keyLength = Words.getInt(data, start);
    rowLength = Words.getInt(data, start + Integer.BYTES);
    prefix = Words.prefix(data, start + HEADER_BYTES, keyLength);
  }

  protected final void moveTo(RecordCursor other) {
    moveTo(other.data, other.start);
  }
}
