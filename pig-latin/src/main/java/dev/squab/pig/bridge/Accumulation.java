package dev.squab.pig.bridge;

import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.Accumulator;
import org.apache.pig.EvalFunc;
import org.apache.pig.IteratingAccumulatorEvalFunc;
import org.apache.pig.PigConfiguration;
import org.apache.pig.TerminatingAccumulator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Feeds a group's bags to an Accumulator a few tuples at a time, so that none is held whole. */
final class Accumulation implements RowFunction.Invocation {
  private static final int DEFAULT_BATCH_SIZE = 20_000;

  private final EvalFunc<?> function;
  private final Accumulator<?> accumulator;
  private final List<Integer> batched;
  private final Results results;
  private final int batchSize;

  Accumulation(
      EvalFunc<?> function, List<Integer> batched, Results results, Configuration configuration) {
    this.function = function;
    this.accumulator = (Accumulator<?>) function;
    this.batched = batched;
    this.results = results;
    this.batchSize =
        Math.max(
            1,
            configuration.getInt(PigConfiguration.PIG_ACCUMULATIVE_BATCHSIZE, DEFAULT_BATCH_SIZE));
  }

  @Override
  public void call(TupleVector arguments, int row) throws IOException {
    List<@Nullable Iterator<Tuple>> bags = new ArrayList<>(arguments.width(row));
    for (int i = 0; i < arguments.width(row); i++) {
      Vector argument = arguments.field(i);
      bags.add(
          batched.contains(i) && !argument.isNull(row) ? PigBags.elements(argument, row) : null);
    }
    if (function instanceof IteratingAccumulatorEvalFunc<?> iterating && bags.get(0) != null) {
      // Its accumulate() only hands the tuples to a thread that calls this.
      results.add(iterating.exec(bags.get(0)));
      return;
    }
    accumulator.cleanup();
    boolean more = true;
    while (more && !isFinished()) {
      more = accumulateNext(arguments, row, bags);
    }
    results.add(accumulator.getValue());
    accumulator.cleanup();
  }

  private boolean isFinished() {
    return accumulator instanceof TerminatingAccumulator<?> terminating && terminating.isFinished();
  }

  /** Makes one call, whose bags share the batch's size, and tells whether tuples remain. */
  private boolean accumulateNext(
      TupleVector arguments, int row, List<@Nullable Iterator<Tuple>> bags) throws IOException {
    List<@Nullable Object> fields = new ArrayList<>(bags.size());
    int room = batchSize;
    boolean more = false;
    for (Iterator<Tuple> bag : bags) {
      if (bag == null) {
        fields.add(PigValues.toPig(arguments.field(fields.size()), row));
      } else {
        DataBag piece = LoadedBag.of(bag, room);
        fields.add(piece);
        room -= (int) piece.size();
        more |= bag.hasNext();
      }
    }
    accumulator.accumulate(PigValues.tuple(fields));
    return more;
  }
}
