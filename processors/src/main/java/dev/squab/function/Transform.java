package dev.squab.function;

import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;

/** A function from all of a task's rows, in order, to any number of rows. */
public interface Transform extends Serializable {
  /** The name in plans and errors. */
  String name();

  /** The schema of the rows that it gives. */
  Schema schema();

  /** Starts one task's run, which hands its rows to {@code output} on the task's thread. */
  Run open(TaskContext context, BatchConsumer output) throws IOException;

  /** A transform at work. It is closed whether or not it finished. */
  interface Run extends BatchConsumer, Closeable {
    /** Gives the remaining rows, after the last batch. */
    void finish() throws IOException;
  }
}
