package dev.squab.internal.join;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Joins a stage's rows with all of another side, which every task reads for itself. */
public record BroadcastJoin(Exchange build, JoinSides sides) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    return new Operator() {
      private @Nullable HashJoin join;

      @Override
      public void accept(Batch batch) throws IOException {
        if (join == null) {
          join = HashJoin.open(context.read(build).read(Slice.ALL), sides, 0, context, output);
        }
        join.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        if (join != null) {
          join.finish();
          join = null;
        }
      }
    };
  }
}
