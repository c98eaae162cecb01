package dev.squab.format.avro;

import dev.squab.format.RowShape;
import dev.squab.io.BatchReader;
import dev.squab.vector.Batch;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Decodes a split's records into batches. */
final class AvroReader implements BatchReader {
  /** Records that become objects take many times their encoded size. */
  private static final int BATCH_BYTES = 128 << 10;

  private static final int FAIR_ROWS = 64;

  private final Container container;
  private final ItemDecoder decoder;
  private final RowShape shape;
  private final Cursor cursor = new Cursor();
  private final int batchRows;
  private int expectedRows = 16;

  /** The records of the current block that are still to be read. */
  private int left;

  private @Nullable Exception fault;

  AvroReader(Container container, ItemDecoder decoder, RowShape shape, int batchRows) {
    this.container = container;
    this.decoder = decoder;
    this.shape = shape;
    this.batchRows = batchRows;
  }

  @Override
  public @Nullable Batch next() throws IOException {
    VectorBuilder rows;
    try {
      if (!hasRecord(false)) {
        return null;
      }
      rows = decodeBatch();
    } catch (IOException | RuntimeException e) {
      throw container.blame(e);
    }
    expectedRows = Math.min(batchRows, rows.size() + rows.size() / 4);
    return shape.batch(decoder.arrange(rows.build()));
  }

  @Override
  public double progress() {
    return container.progress();
  }

  @Override
  public void close() throws IOException {
    container.close();
  }

  /** A block that makes a fair batch lends its bytes to the strings; else they are copied. */
  private VectorBuilder decodeBatch() throws IOException {
    boolean lends = left >= FAIR_ROWS && cursor.data().length <= 2 * BATCH_BYTES;
    VectorBuilder rows =
        lends
            ? new VectorBuilder(Math.min(left, batchRows), cursor.data())
            : new VectorBuilder(expectedRows);
    long bytes = 0;
    do {
      int start = cursor.position();
      decoder.append(cursor, rows);
      bytes += cursor.position() - start;
      left--;
    } while (rows.size() < batchRows
        && (lends ? left > 0 : bytes < BATCH_BYTES && hasRecord(true)));
    return rows;
  }

  /** A bad block is reported only once the sound rows before it have been handed over. */
  private boolean hasRecord(boolean holdsRows) throws IOException {
    while (left == 0 && fault == null) {
      cursor.checkEnd();
      try {
        left = container.next(cursor);
      } catch (IOException | RuntimeException e) {
        fault = e;
      }
    }
    if (fault != null && !holdsRows) {
      throw container.blame(fault);
    }
    return left > 0;
  }
}
