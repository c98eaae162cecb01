package dev.squab.pig.translate;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import java.io.IOException;

/** A partitioner that is not shown the keys that {@link Keys#matching} has added. */
record WrittenKeysOnly(ScalarFunction partitioner, int keys) implements ScalarFunction {
  @Override
  public String name() {
    return partitioner.name();
  }

  @Override
  public Type type() {
    return partitioner.type();
  }

  @Override
  public Kernel open(TaskContext context) throws IOException {
    Kernel kernel = partitioner.open(context);
    return all ->
        kernel.apply(all.columns(0, keys).beside(all.columns(all.width() - 1, all.width())));
  }
}
