package dev.squab.internal.evaluate;

import dev.squab.expression.BagStep;
import dev.squab.function.Accumulator;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;

/** Aggregates each bag, by treating it as a group. */
final class BagReducer extends BagEvaluator {
  private final Accumulator accumulator;

  BagReducer(BagStep.Reduce step, Evaluator bag, Evaluator[] captures, StepContext context)
      throws IOException {
    super(step, bag, captures, context);
    accumulator = new MeteredAccumulator(step.function(), context);
  }

  @Override
  void begin(int bags) {
    accumulator.clear();
    accumulator.reserve(bags);
  }

  @Override
  void accept(int[] owners, Vector elements, Batch computed, boolean only) throws IOException {
    accumulator.add(owners, computed);
  }

  @Override
  Vector end(Vector bags) throws IOException {
    Vector results = accumulator.results(0, bags.size());
    if (bags.nulls() == null) {
      return results;
    }
    VectorBuilder masked = new VectorBuilder(bags.size());
    for (int row = 0; row < bags.size(); row++) {
      masked.append(bags.isNull(row) ? bags : results, row);
    }
    return masked.build();
  }
}
