package dev.squab.format.text;

import dev.squab.task.TaskContext;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;

/** See {@link TextFormat#lines}. */
final class WholeLines extends TextFormat {
  private static final long serialVersionUID = 1L;

  @Override
  RowReader open(LineReader reader, Wanted wanted, TaskContext context) {
    return () -> {
      BytesVector lines = reader.next();
      return lines == null ? null : new TupleVector(lines.size(), new Vector[] {lines}, null, null);
    };
  }
}
