package dev.squab.internal.operator;

import dev.squab.function.Transform;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Passes a task's rows through a user's transform. */
public record Apply(Transform transform) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    Transform.Run run = transform.open(context, output);
    return new Operator() {
      @Override
      public void accept(Batch batch) throws IOException {
        run.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        run.finish();
      }

      @Override
      public void close() throws IOException {
        run.close();
      }
    };
  }
}
