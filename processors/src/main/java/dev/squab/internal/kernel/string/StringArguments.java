package dev.squab.internal.kernel.string;

import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;

/** Reads arguments that ought to be strings. A value of another class is null, and is counted. */
public final class StringArguments {
  private final Tally misfits;

  public StringArguments(String function, TaskContext context) {
    misfits = context.tally(function, "not a string");
  }

  public BytesVector read(Batch arguments, int index) {
    Vector values = arguments.column(index);
    misfits.saw(values.size());
    if (values instanceof BytesVector strings && strings.type() == ScalarType.STRING) {
      return strings;
    }
    VectorBuilder strings = new VectorBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      Object value = values.get(row);
      if (value != null && !(value instanceof String)) {
        misfits.add(() -> value);
      }
      strings.append(value instanceof String ? value : null);
    }
    return Vectors.asBytes(strings.build());
  }
}
