package dev.squab.internal.record;

import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Encoded rows in memory: a block being filled or read, or an operator's copy of its rows. */
public final class RowBuffer {
  private final ByteWriter bytes = new ByteWriter();
  private int rows;

  public ByteWriter bytes() {
    return bytes;
  }

  public int size() {
    return bytes.size;
  }

  public int rows() {
    return rows;
  }

  public void add(Batch batch, int row) {
    RowEncoder.writeRow(batch, row, bytes);
    rows++;
  }

  /** Adds rows that are encoded already. */
  public void add(byte[] data, int start, int length, int count) {
    bytes.put(data, start, length);
    rows += count;
  }

  public void addAll(RowBuffer other) {
    add(other.bytes.array, 0, other.bytes.size, other.rows);
  }

  /** Keeps the first bytes, or takes in those written into reserved room, as this many rows. */
  public void setContent(int size, int rows) {
    bytes.size = size;
    this.rows = rows;
  }

  public void clear() {
    setContent(0, 0);
  }

  /** All rows, as a batch that lasts until the buffer changes. */
  public Batch decode(int width) {
    return new RowDecoder(bytes.array, 0).readRows(rows, width);
  }

  /** Hands on the rows in batches of at most {@code batchRows}. */
  public void decode(int width, int batchRows, BatchConsumer consumer) throws IOException {
    RowDecoder decoder = new RowDecoder(bytes.array, 0);
    for (int left = rows; left > 0; left -= batchRows) {
      consumer.accept(decoder.readRows(Math.min(left, batchRows), width));
    }
  }
}
