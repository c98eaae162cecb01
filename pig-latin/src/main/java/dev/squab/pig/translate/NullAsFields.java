package dev.squab.pig.translate;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import dev.squab.value.Tuple;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;

/** A value, or in place of null a tuple of as many nulls as FLATTEN was declared to give. */
record NullAsFields(Type type, int width) implements ScalarFunction {
  @Override
  public String name() {
    return "null as " + width + " fields";
  }

  @Override
  public Purity purity() {
    return Purity.TOTAL;
  }

  @Override
  public Kernel open(TaskContext context) {
    Tuple nulls = Tuple.of(new Object[width]);
    return arguments -> {
      Vector values = arguments.column(0);
      if (values.nulls() == null) {
        return values;
      }
      VectorBuilder result = new VectorBuilder(values.size());
      for (int row = 0; row < values.size(); row++) {
        if (values.isNull(row)) {
          result.append(nulls);
        } else {
          result.append(values, row);
        }
      }
      return result.build();
    };
  }
}
