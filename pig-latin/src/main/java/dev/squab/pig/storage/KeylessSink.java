package dev.squab.pig.storage;

import dev.squab.format.Encoding;
import dev.squab.format.EncodingSink;
import dev.squab.format.FileOutput;
import dev.squab.format.PartWriter;
import dev.squab.format.RowShape;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Leaves out fields as MultiStorage does, which keeps the separator before a last one.
 *
 * @param sink takes each row as the tuple in an only column
 * @param keys fields that every row has
 * @param ragged whether the rows arrive in that form too
 */
record KeylessSink(EncodingSink sink, Set<Integer> keys, boolean ragged) implements EncodingSink {
  @Override
  public FileOutput output() {
    return sink.output();
  }

  @Override
  public void check(JobContext context) throws IOException {
    sink.check(context);
  }

  @Override
  public Encoding encoding(TaskContext context) {
    Encoding whole = sink.encoding(context);
    return new Encoding(whole.extension(), file -> before(whole.format().start(file)));
  }

  private PartWriter.Encoder before(PartWriter.Encoder encoder) {
    return new PartWriter.Encoder() {
      @Override
      public void accept(Batch batch) throws IOException {
        encoder.accept(new Batch(batch.size(), withoutKeys(RowShape.rows(batch, ragged))));
      }

      @Override
      public void close() throws IOException {
        encoder.close();
      }
    };
  }

  private TupleVector withoutKeys(TupleVector rows) {
    List<Vector> fields = new ArrayList<>();
    for (int field = 0; field < rows.fieldCount(); field++) {
      if (!keys.contains(field)) {
        fields.add(rows.field(field));
      }
    }
    fields.add(new NullVector(rows.size()));
    int lastKey = Collections.max(keys);
    int[] widths = new int[rows.size()];
    for (int row = 0; row < widths.length; row++) {
      int width = rows.width(row);
      widths[row] = width - keys.size() + (width - 1 == lastKey ? 1 : 0);
    }
    return new TupleVector(rows.size(), fields.toArray(Vector[]::new), widths, null);
  }
}
