package dev.squab.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.expression.SortKey;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.sort.KeyRuns;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.sort.Sorter;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps rows for files that cannot be open now, on disk if need be, and returns them by file. */
final class DeferredRows implements Closeable {
  /** Takes the next rows of a file. */
  interface Consumer {
    void accept(String path, Batch rows) throws IOException;
  }

  private final TaskContext context;
  private @Nullable Sorter sorter;
  private int width;
  private int[] marked = {};
  private VectorBuilder paths = new VectorBuilder(1);

  DeferredRows(TaskContext context) {
    this.context = context;
  }

  /** Notes the file of some rows of the current batch. */
  void mark(String path, int[] rows, int count) {
    if (paths.size() + count > marked.length) {
      marked = Arrays.copyOf(marked, 2 * (paths.size() + count));
    }
    System.arraycopy(rows, 0, marked, paths.size(), count);
    byte[] name = path.getBytes(UTF_8);
    for (int i = 0; i < count; i++) {
      paths.appendBytes(ScalarType.STRING, name, 0, name.length);
    }
  }

  /** Copies the rows that were marked since the last call. */
  void keepMarked(Batch batch) throws IOException {
    int count = paths.size();
    if (count == 0) {
      return;
    }
    if (sorter == null) {
      width = batch.width();
      List<SortKey> byPath = List.of(new SortKey(0, SortKey.Direction.GROUPED));
      sorter = new Sorter(byPath, 1 + width, Workspace.of(context));
    }
    sorter.add(new Batch(count, paths.build()).beside(batch.take(marked, count)));
    paths = new VectorBuilder(count);
  }

  /** Hands on all the rows, one file after another. */
  void replay(Consumer consumer) throws IOException {
    if (sorter == null) {
      return;
    }
    KeyRuns files = new KeyRuns();
    RowBuffer block = new RowBuffer();
    for (RecordCursor cursor = sorter.sorted(); cursor.next(); ) {
      if (files.startsRun(cursor) || block.size() >= Workspace.MAX_BLOCK_BYTES) {
        handOn(block, consumer);
      }
      block.add(cursor.data(), cursor.rowStart(), cursor.rowLength(), 1);
    }
    handOn(block, consumer);
  }

  @Override
  public void close() throws IOException {
    if (sorter != null) {
      sorter.close();
    }
  }

  private void handOn(RowBuffer block, Consumer consumer) throws IOException {
    if (block.rows() > 0) {
      Batch rows = block.decode(1 + width);
      consumer.accept(Vectors.asBytes(rows.column(0)).string(0), rows.columns(1, 1 + width));
      block.clear();
    }
  }
}
