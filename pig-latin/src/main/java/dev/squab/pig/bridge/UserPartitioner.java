package dev.squab.pig.bridge;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.pig.backend.hadoop.HDataType;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.io.NullableTuple;
import org.jspecify.annotations.Nullable;

/** The Hadoop partitioner of a PARTITION BY, as a function of the keys and the number of tasks. */
record UserPartitioner(UserClass partitioner) implements ScalarFunction {
  @Override
  public String name() {
    return partitioner.name();
  }

  @Override
  public Type type() {
    return ScalarType.INT;
  }

  @Override
  public Kernel open(TaskContext context) {
    CallSite site = new CallSite(partitioner, context);
    @SuppressWarnings("unchecked") // As in Hadoop, nothing says what keys it takes until it runs.
    Partitioner<Writable, Writable> instance = partitioner.instantiate(Partitioner.class);
    ReflectionUtils.setConf(instance, context.configuration());
    return arguments -> {
      site.enter();
      Batch keys = arguments.columns(0, arguments.width() - 1);
      long[] counts = Vectors.asLongs(arguments.column(keys.width())).values();
      long[] tasks = new long[arguments.size()];
      for (int row = 0; row < tasks.length; row++) {
        Object key =
            keys.width() == 1 ? PigValues.toPig(keys.column(0), row) : PigValues.row(keys, row);
        try {
          tasks[row] =
              instance.getPartition(
                  writable(key), new NullableTuple(PigValues.tupleOf(key)), (int) counts[row]);
          if (tasks[row] < 0 || tasks[row] >= counts[row]) {
            throw new SquabException("it chose task " + tasks[row] + " of " + counts[row]);
          }
        } catch (IOException | RuntimeException | LinkageError e) {
          site.failed(PigValues.row(keys, row), e);
        }
      }
      return new LongVector(ScalarType.INT, tasks.length, tasks, null);
    };
  }

  private static Writable writable(@Nullable Object key) throws IOException {
    return HDataType.getWritableComparableTypes(
        key, key == null ? DataType.BYTEARRAY : DataType.findType(key));
  }
}
