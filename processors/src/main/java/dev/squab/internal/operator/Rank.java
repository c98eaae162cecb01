package dev.squab.internal.operator;

import dev.squab.expression.SortKey;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;

/**
 * Puts each row's rank first. The task reads consecutive producers, no key spans two of them, and
 * {@code counts} has what {@link CountRuns} saw in each.
 */
public record Rank(List<SortKey> keys, boolean dense, Exchange counts) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    int firstProducer =
        context.assignment(Assignment.Rounds.class).rounds().get(0).get(0).fromProducer();
    BlockSource earlier = context.read(counts).read(new Slice(0, 1, 0, firstProducer));
    long before = 0;
    for (RowBuffer block = new RowBuffer(); earlier.read(block); ) {
      before += Vectors.asLongs(block.decode(1).column(0)).values()[0];
    }
    Ranker ranker = new Ranker(keys, dense, before);
    return batch -> output.accept(new Batch(batch.size(), ranker.rank(batch)).beside(batch));
  }
}
