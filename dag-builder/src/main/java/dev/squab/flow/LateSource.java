package dev.squab.flow;

import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import java.util.List;

/** A source that a run replaces with a real one before it plans. */
interface LateSource extends Source {
  @Override
  default List<Split> list(JobContext context) {
    throw new IllegalStateException(location() + " is not bound");
  }

  @Override
  default BatchReader open(Split split, TaskContext context) {
    throw new IllegalStateException(location() + " is not bound");
  }

  /** Stands for the input that {@link Flow#bind} names. */
  record Placeholder(@Override String location, @Override Schema schema) implements LateSource {}

  /** Rows that a run has yet to put where its tasks can read them. */
  record Memory(@Override Schema schema, List<Row> rows) implements LateSource {
    @Override
    public String location() {
      return "memory";
    }
  }
}
