package dev.squab.pig.stream;

import dev.squab.format.FileOutput;
import dev.squab.function.Transform;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Pig's STREAM: each task that has rows passes them through one run of a command. It gives the
 * command's rows as one column of tuples.
 *
 * @param ragged whether each input row is the tuple in the only column
 * @param stored the output that takes the command's secondary outputs and logs, if there is one
 */
public record Streaming(Command command, boolean ragged, @Nullable FileOutput stored)
    implements Transform {
  @Override
  public String name() {
    return "`" + command.line() + "`";
  }

  @Override
  public Schema schema() {
    return Schema.of(new Field("row", TupleType.ANY));
  }

  @Override
  public Run open(TaskContext context, BatchConsumer output) {
    return new Run() {
      private @Nullable CommandRun run;

      @Override
      public void accept(Batch batch) throws IOException {
        if (run == null) {
          run = new CommandRun(Streaming.this, context);
          run.start();
        }
        run.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        if (run != null) {
          run.finish(output);
        }
      }

      @Override
      public void close() throws IOException {
        if (run != null) {
          run.close();
        }
      }
    };
  }
}
