package dev.squab.internal.operator;

import dev.squab.expression.Expression;
import dev.squab.internal.evaluate.Limits;
import dev.squab.internal.evaluate.Projection;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;

/** Keeps a task's first rows. The count is computed on the first of them. */
public record Limit(Expression count) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    Projection counts = new Projection(List.of(count), context);
    return new Operator() {
      private long left = -1;

      @Override
      public void accept(Batch batch) throws IOException {
        if (left < 0) {
          left = Limits.count(Vectors.asLongs(counts.evaluate(batch, new int[1], 1).column(0)), 0);
        }
        int kept = (int) Math.min(left, batch.size());
        left -= kept;
        output.accept(kept == batch.size() ? batch : batch.take(Vectors.range(0, kept), kept));
      }

      @Override
      public boolean isSatisfied() {
        return left == 0;
      }
    };
  }
}
