package dev.squab.internal.aggregate;

import dev.squab.expression.AggregateCall;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;

/** Turns rows into keys and partial states ahead of an edge, merging as many as pays. */
public record PartialAggregation(List<Integer> keys, List<AggregateCall> calls)
    implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    Accumulators aggregates = new Accumulators(calls, true, context);
    GroupTable table = new GroupTable(keys, aggregates);
    PartialAggregationController controller =
        new PartialAggregationController(context.memory().limit());
    MemoryBudget.Reservation reservation = context.memory().reserve();
    return new Operator() {
      @Override
      public void accept(Batch batch) throws IOException {
        if (controller.isOff()) {
          aggregates.add(Vectors.range(0, batch.size()), batch.size(), batch);
          output.accept(batch.select(keys).beside(aggregates.states(0, batch.size())));
          aggregates.clear();
          return;
        }
        table.addRows(batch);
        long bytes = table.retainedBytes();
        boolean fits = reservation.resize(bytes);
        if (controller.shouldFlush(batch.size(), table.size(), bytes, fits, context.progress())) {
          finish();
        }
      }

      @Override
      public void finish() throws IOException {
        table.emit(false, context.batchRows(), output);
        table.release();
        reservation.release();
      }
    };
  }
}
