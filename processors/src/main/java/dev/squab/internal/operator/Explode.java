package dev.squab.internal.operator;

import dev.squab.internal.evaluate.Elements;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vector;
import java.util.Arrays;

/** Gives a row for each element of a column's bag, with the element in the bag's place. */
public record Explode(int column) implements OperatorFactory {
  /** Cutting elements into smaller batches costs a copy, which pays only past the caches' size. */
  private static final int BATCHES_PER_PIECE = 4;

  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    int maxPiece = BATCHES_PER_PIECE * context.batchRows();
    return batch ->
        Elements.walk(
            batch.column(column),
            maxPiece,
            (owners, elements, only) -> {
              Vector[] columns = new Vector[batch.width()];
              Arrays.setAll(
                  columns,
                  i -> i == column ? elements : batch.column(i).take(owners, owners.length));
              output.accept(new Batch(owners.length, columns));
            });
  }
}
