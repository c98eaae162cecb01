package dev.squab.internal.operator;

import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.io.BatchWriter;
import dev.squab.io.Sink;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Ends a branch of a stage by writing its rows to a sink.
 *
 * @param ordinal this stage's place among those that write to the sink
 */
public record Store(Sink sink, int ordinal, boolean shuffled) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    return new Operator() {
      private @Nullable BatchWriter writer;

      @Override
      public void accept(Batch batch) throws IOException {
        writer().accept(batch);
        output.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        // The first stage's parts exist even when empty, so that an empty output has one.
        if (writer != null || ordinal == 0) {
          BatchWriter finished = writer();
          finished.finish();
          context.recordBytes(finished.bytes());
          context.onCommit(finished::commit);
        }
      }

      @Override
      public void close() throws IOException {
        if (writer != null) {
          writer.close();
        }
      }

      private BatchWriter writer() throws IOException {
        if (writer == null) {
          writer =
              sink.open(
                  new Sink.Part(ordinal * Sizing.MAX_TASKS + context.taskIndex(), shuffled),
                  context);
        }
        return writer;
      }
    };
  }
}
