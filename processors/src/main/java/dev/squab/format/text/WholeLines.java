package dev.squab.format.text;

import dev.squab.format.FileSplit;
import dev.squab.task.TaskContext;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** See {@link TextFormat#lines}. */
final class WholeLines extends TextFormat {
  private static final long serialVersionUID = 1L;

  @Override
  RowReader open(FileSplit split, Wanted wanted, TaskContext context) throws IOException {
    LineReader reader = new LineReader(split, context);
    return new RowReader() {
      @Override
      public @Nullable TupleVector next() throws IOException {
        BytesVector lines = reader.next();
        return lines == null
            ? null
            : new TupleVector(lines.size(), new Vector[] {lines}, null, null);
      }

      @Override
      public void close() throws IOException {
        reader.close();
      }
    };
  }
}
