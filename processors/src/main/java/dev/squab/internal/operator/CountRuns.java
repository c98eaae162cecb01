package dev.squab.internal.operator;

import dev.squab.expression.SortKey;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;

/** Gives one row a task: how many rows it saw, or if {@code dense} how many runs of equal keys. */
public record CountRuns(List<SortKey> keys, boolean dense) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    Ranker ranker = new Ranker(keys, dense, 0);
    return new Operator() {
      @Override
      public void accept(Batch batch) {
        ranker.rank(batch);
      }

      @Override
      public void finish() throws IOException {
        output.accept(new Batch(1, Vectors.of(ranker.counted())));
      }
    };
  }
}
