package dev.squab.internal.memory;

import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.vector.Batch;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Encoded rows on disk: written once, in order, and then read any number of times. */
public final class Spool implements Closeable {
  private final Workspace workspace;
  private final int blockBytes;
  private RowBuffer pending = new RowBuffer();
  private @Nullable BlockFile file;
  private long rows;

  public Spool(Workspace workspace) {
    this.workspace = workspace;
    this.blockBytes = workspace.blockBytes();
  }

  public long rows() {
    return rows + pending.rows();
  }

  public void add(Batch batch, int row) throws IOException {
    pending.add(batch, row);
    flushIfFull();
  }

  /** Adds a row that is encoded already. */
  public void add(byte[] data, int start, int length) throws IOException {
    pending.add(data, start, length, 1);
    flushIfFull();
  }

  /** Reads from the start. */
  public BlockSource read() throws IOException {
    flush();
    pending = new RowBuffer();
    return file == null ? block -> false : file.read(0, file.size());
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private void flushIfFull() throws IOException {
    if (pending.size() >= blockBytes || pending.rows() >= Workspace.MAX_BLOCK_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    if (pending.rows() > 0) {
      if (file == null) {
        file = workspace.newSpillFile();
      }
      file.write(pending);
      workspace.recordSpill(pending.size());
      rows += pending.rows();
      pending.clear();
    }
  }
}
