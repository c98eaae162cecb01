package dev.squab.flow;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Vectors;

/** The name of the file being read. It is volatile, so the optimizer leaves it at the scan. */
record FileName() implements ScalarFunction {
  @Override
  public String name() {
    return "file name";
  }

  @Override
  public Type type() {
    return ScalarType.STRING;
  }

  @Override
  public Kernel open(TaskContext context) {
    return rows -> {
      String name =
          context
              .currentInput()
              .map(path -> path.substring(path.lastIndexOf('/') + 1))
              .orElse(null);
      return Vectors.repeat(Vectors.of(name), 0, rows.size());
    };
  }
}
