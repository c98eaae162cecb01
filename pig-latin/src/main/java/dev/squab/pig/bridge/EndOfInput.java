package dev.squab.pig.bridge;

import dev.squab.function.Transform;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;

/**
 * Follows a task's rows with a row of nulls, on which the functions that asked for it are called a
 * last time, so that they can give what they have held back.
 *
 * @param signatures those of the calls
 */
record EndOfInput(Schema schema, Set<String> signatures) implements Transform {
  @Override
  public String name() {
    return "end of input";
  }

  @Override
  public Run open(TaskContext context, BatchConsumer output) {
    PigTask task = PigTask.of(context);
    return new Run() {
      @Override
      public void accept(Batch batch) throws IOException {
        output.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        Vector[] nulls = new Vector[schema.size()];
        Arrays.fill(nulls, new NullVector(1));
        task.endedCalls().addAll(signatures);
        output.accept(new Batch(1, nulls));
      }

      @Override
      public void close() {}
    };
  }
}
