package dev.squab.internal.operator;

import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * Lays out one input of a grouping for {@link Groups}: its number, its keys and its element. A last
 * column, which only steers, keeps the inputs' null keys apart.
 */
public record TagGroupInput(int number, List<Integer> keys, int element)
    implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    return batch -> {
      long[] numbers = new long[batch.size()];
      Arrays.fill(numbers, number);
      Batch keyColumns = batch.select(keys);
      boolean[] nullKeys = keyColumns.rowsWithNull();
      boolean[] soundKeys = new boolean[batch.size()];
      for (int row = 0; row < soundKeys.length; row++) {
        soundKeys[row] = !nullKeys[row];
      }
      Vector tag = new LongVector(ScalarType.INT, batch.size(), numbers, null);
      Vector nullKeyTag = new LongVector(ScalarType.INT, batch.size(), numbers, soundKeys);
      output.accept(
          new Batch(batch.size(), tag)
              .beside(keyColumns)
              .beside(new Batch(batch.size(), batch.column(element), nullKeyTag)));
    };
  }
}
