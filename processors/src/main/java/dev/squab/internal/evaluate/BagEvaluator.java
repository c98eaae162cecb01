package dev.squab.internal.evaluate;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.internal.stage.StepContext;
import dev.squab.task.SquabException;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/**
 * Applies a {@link BagStep} to a column of bags. The step sees the elements of all the bags as rows
 * of ordinary batches, so a bag on disk takes the same path as a thousand small ones.
 */
abstract class BagEvaluator implements Evaluator {
  private static final int BATCHES_PER_PIECE = 32;

  final StepContext context;
  private final Evaluator bag;
  private final Evaluator[] captures;
  private final Projection expressions;

  BagEvaluator(BagStep step, Evaluator bag, Evaluator[] captures, StepContext context)
      throws IOException {
    this.context = context;
    this.bag = bag;
    this.captures = captures;
    this.expressions = new Projection(step.expressions(), context);
  }

  static Evaluator of(
      BagExpression expression, Evaluator bag, Evaluator[] captures, StepContext context)
      throws IOException {
    BagStep step = expression.step();
    if (step instanceof BagStep.Reduce reduce) {
      return new BagReducer(reduce, bag, captures, context);
    } else if (step instanceof BagStep.Sort || step instanceof BagStep.Distinct) {
      return new BagSorter(step, bag, captures, context);
    }
    return new BagMapper(step, bag, captures, context);
  }

  /** Starts on a column of this many bags. */
  abstract void begin(int bags) throws IOException;

  /** Takes a piece of the elements, with the step's expressions computed on them. */
  abstract void accept(int[] owners, Vector elements, Batch computed, boolean only)
      throws IOException;

  /** Gives the result for each of the bags. */
  abstract Vector end(Vector bags) throws IOException;

  final int maxPiece() {
    return BATCHES_PER_PIECE * context.batchRows();
  }

  @Override
  public final Vector evaluate(Batch batch) throws IOException {
    Vector bags = bag.evaluate(batch);
    Batch captured = Projection.evaluate(captures, batch);
    try {
      begin(batch.size());
      Elements.walk(
          bags,
          maxPiece(),
          (owners, elements, only) -> {
            Batch rows =
                new Batch(owners.length, elements).beside(captured.take(owners, owners.length));
            accept(owners, elements, expressions.evaluate(rows), only);
          });
      return end(bags);
    } catch (SquabException e) {
      throw e.at(context.origin());
    }
  }
}
