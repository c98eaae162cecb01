package dev.squab.pig.translate;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.value.Tuple;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** True, or null for a value that is null or is a tuple with a null at any depth. */
record HoldsNoNull() implements ScalarFunction {
  @Override
  public String name() {
    return "holds no null";
  }

  @Override
  public Type type() {
    return ScalarType.BOOLEAN;
  }

  @Override
  public Purity purity() {
    return Purity.TOTAL;
  }

  @Override
  public Kernel open(TaskContext context) {
    return arguments -> {
      VectorBuilder result = new VectorBuilder(arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        if (holdsNull(arguments.column(0), row)) {
          result.appendNull();
        } else {
          result.appendLong(ScalarType.BOOLEAN, 1);
        }
      }
      return result.build();
    };
  }

  private static boolean holdsNull(Vector values, int row) {
    if (values instanceof ObjectVector) {
      return holdsNull(values.get(row));
    }
    boolean found = values.isNull(row);
    if (values instanceof TupleVector tuples) {
      for (int i = 0; !found && i < tuples.width(row); i++) {
        found = holdsNull(tuples.field(i), row);
      }
    }
    return found;
  }

  private static boolean holdsNull(@Nullable Object value) {
    boolean found = value == null;
    if (value instanceof Tuple tuple) {
      for (int i = 0; !found && i < tuple.size(); i++) {
        found = holdsNull(tuple.get(i));
      }
    }
    return found;
  }
}
