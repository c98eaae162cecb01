package dev.squab.internal.sort;

import dev.squab.expression.SortKey;
import dev.squab.internal.memory.Workspace;
import dev.squab.vector.Batch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Sorts any number of rows stably within one task, spilling runs as memory demands. */
public final class Sorter implements Closeable {
  private final SortBuffer buffer;
  private final Merger merger;
  private final List<Merger.Run> runs = new ArrayList<>();

  /** Records hold the first {@code width} columns; keys may come from any. */
  public Sorter(List<SortKey> order, int width, Workspace workspace) {
    this.buffer = new SortBuffer(order, width, workspace.memory());
    this.merger = new Merger(workspace);
  }

  public void add(Batch batch) throws IOException {
    if (!buffer.add(batch)) {
      runs.add(merger.spill(buffer.sorted()));
      buffer.clear();
    }
  }

  /** All records, once; valid until the sorter is closed. */
  public RecordCursor sorted() throws IOException {
    runs.add(buffer::sorted);
    return merger.merge(runs);
  }

  @Override
  public void close() throws IOException {
    buffer.release();
    merger.close();
  }
}
