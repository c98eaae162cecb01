package dev.squab.internal.aggregate;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.SortKey;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.sort.Sorter;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the keys and results of groups whose rows all reach this task. When the table outgrows
 * memory its states go to a sort, and are merged in key order.
 *
 * @param fromRows whether it reads rows, or else keys and partial states
 */
public record FinalAggregation(
    List<Integer> keys,
    List<AggregateCall> calls,
    boolean fromRows,
    Timing timing,
    SortKey.Direction keyOrder)
    implements OperatorFactory {
  /** When the groups come out. */
  public enum Timing {
    /** After each round, since no key spans two. */
    EACH_ROUND,
    AT_END,
    AT_END_IN_KEY_ORDER
  }

  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    return new Running(context, output);
  }

  private final class Running implements Operator {
    private final StepContext context;
    private final BatchConsumer output;
    private final Accumulators aggregates;
    private final GroupTable table;
    private final MemoryBudget.Reservation reservation;
    private @Nullable Sorter overflow;

    Running(StepContext context, BatchConsumer output) throws IOException {
      this.context = context;
      this.output = output;
      this.aggregates = new Accumulators(calls, fromRows, context);
      this.table = new GroupTable(keys, aggregates);
      this.reservation = context.memory().reserve();
    }

    @Override
    public void accept(Batch batch) throws IOException {
      if (fromRows) {
        table.addRows(batch);
      } else {
        table.addStates(batch);
      }
      if (!reservation.resize(table.retainedBytes())) {
        spill();
      }
    }

    @Override
    public void endRound() throws IOException {
      if (timing == Timing.EACH_ROUND && overflow == null) {
        table.emit(true, context.batchRows(), output);
        table.clear();
        reservation.resize(table.retainedBytes());
      } else if (timing == Timing.EACH_ROUND) {
        finish();
      }
    }

    @Override
    public void finish() throws IOException {
      if (overflow == null && timing != Timing.AT_END_IN_KEY_ORDER) {
        table.emit(true, context.batchRows(), output);
        table.release();
        reservation.release();
        return;
      }
      try (Sorter states = spill()) {
        overflow = null;
        SortedAggregation.merge(states.sorted(), keys.size(), aggregates, context, output);
      }
    }

    private Sorter spill() throws IOException {
      if (overflow == null) {
        List<Integer> leading = IntStream.range(0, keys.size()).boxed().toList();
        overflow = new Sorter(SortKey.of(leading, keyOrder), keys.size() + calls.size(), context);
      }
      table.emit(false, context.batchRows(), overflow::add);
      table.release();
      reservation.release();
      return overflow;
    }
  }
}
