package dev.squab.internal.evaluate;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.internal.stage.CallSite;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/** Runs an aggregate's accumulator, timing it and giving its faults their place in the script. */
public final class MeteredAccumulator implements Accumulator {
  private final CallSite site;
  private final Accumulator delegate;

  public MeteredAccumulator(AggregateFunction function, StepContext context) throws IOException {
    site = context.callSite(function.name());
    delegate = site.call(0, () -> function.open(context));
    context.onFinish(() -> site.run(0, delegate::finish));
  }

  @Override
  public void reserve(int groupCount) {
    delegate.reserve(groupCount);
  }

  @Override
  public void add(int[] groups, Batch arguments) throws IOException {
    site.run(arguments.size(), () -> delegate.add(groups, arguments));
  }

  @Override
  public void merge(int[] groups, Vector states) throws IOException {
    site.run(0, () -> delegate.merge(groups, states));
  }

  @Override
  public Vector states(int from, int to) throws IOException {
    return site.call(0, () -> delegate.states(from, to));
  }

  @Override
  public Vector results(int from, int to) throws IOException {
    return site.call(0, () -> delegate.results(from, to));
  }

  @Override
  public long retainedBytes() {
    return delegate.retainedBytes();
  }

  @Override
  public void clear() {
    delegate.clear();
  }
}
