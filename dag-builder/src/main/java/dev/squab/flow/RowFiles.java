package dev.squab.flow;

import dev.squab.format.FileOutput;
import dev.squab.format.FileSink;
import dev.squab.format.PartWriter;
import dev.squab.internal.record.RowBuffer;
import dev.squab.io.BatchReader;
import dev.squab.io.BatchWriter;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Files that carry rows between the client and the tasks of one run. They are blocks in the
 * engine's own encoding, each after its number of rows and its size.
 */
final class RowFiles {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int BLOCK_ROWS = 1024;

  private RowFiles() {}

  /** Reads a file that the client has written by the time that the tasks start. */
  record Reading(String file, @Override Schema schema, long bytes) implements Source {
    @Override
    public String location() {
      return "memory";
    }

    @Override
    public List<Split> list(JobContext context) {
      return List.of(new Whole(location(), bytes));
    }

    @Override
    public BatchReader open(Split split, TaskContext context) throws IOException {
      return read(new Path(file), schema.size(), context.configuration());
    }
  }

  private record Whole(@Override String name, @Override long bytes) implements Split {}

  /** Writes parts that the client reads once they are published. */
  record Writing(@Override FileOutput output) implements FileSink {
    @Override
    public String location() {
      return "memory";
    }

    @Override
    public BatchWriter open(Part part, TaskContext context) throws IOException {
      return new PartWriter(output.attempt(part, context), "", Encoder::new);
    }
  }

  static void write(List<Row> rows, int width, OutputStream file) throws IOException {
    try (Encoder encoder = new Encoder(file)) {
      for (int from = 0; from < rows.size(); from += BLOCK_ROWS) {
        List<Row> some = rows.subList(from, Math.min(rows.size(), from + BLOCK_ROWS));
        Vector[] columns = new Vector[width];
        Arrays.setAll(
            columns, i -> Vectors.of(some.stream().map(row -> row.tuple().get(i)).toArray()));
        encoder.accept(new Batch(some.size(), columns));
      }
    }
  }

  static BatchReader read(Path path, int width, Configuration configuration) throws IOException {
    DataInputStream file = path.getFileSystem(configuration).open(path);
    RowBuffer block = new RowBuffer();
    return new BatchReader() {
      @Override
      public @Nullable Batch next() throws IOException {
        int rows = file.readInt();
        if (rows == 0) {
          return null;
        }
        int size = file.readInt();
        block.clear();
        file.readFully(block.bytes().reserve(size), 0, size);
        block.setContent(size, rows);
        return block.decode(width);
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }

  private static final class Encoder implements PartWriter.Encoder {
    private final DataOutputStream file;
    private final RowBuffer block = new RowBuffer();

    Encoder(OutputStream file) {
      this.file = new DataOutputStream(file);
    }

    @Override
    public void accept(Batch batch) throws IOException {
      for (int row = 0; row < batch.size(); row++) {
        block.add(batch, row);
        if (block.size() >= BLOCK_BYTES || block.rows() == BLOCK_ROWS) {
          flush();
        }
      }
    }

    /** Ends the file with a count of no rows, so that one cut short is an error. */
    @Override
    public void close() throws IOException {
      try (file) {
        flush();
        file.writeInt(0);
      }
    }

    private void flush() throws IOException {
      if (block.rows() > 0) {
        file.writeInt(block.rows());
        file.writeInt(block.size());
        file.write(block.bytes().array(), 0, block.size());
        block.clear();
      }
    }
  }
}
