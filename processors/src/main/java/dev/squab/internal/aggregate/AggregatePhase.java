package dev.squab.internal.aggregate;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/** One of two aggregations that compute a function together, passing on its partial states. */
public record AggregatePhase(AggregateFunction function, boolean last)
    implements AggregateFunction {
  @Override
  public String name() {
    return function.name();
  }

  @Override
  public Type type() {
    return last ? function.type() : ScalarType.UNTYPED;
  }

  @Override
  public Accumulator open(TaskContext context) throws IOException {
    Accumulator whole = function.open(context);
    return new Accumulator() {
      @Override
      public void reserve(int groupCount) {
        whole.reserve(groupCount);
      }

      @Override
      public void add(int[] groups, Batch arguments) throws IOException {
        if (last) {
          whole.merge(groups, arguments.column(0));
        } else {
          whole.add(groups, arguments);
        }
      }

      @Override
      public void merge(int[] groups, Vector states) throws IOException {
        whole.merge(groups, states);
      }

      @Override
      public Vector states(int from, int to) throws IOException {
        return whole.states(from, to);
      }

      @Override
      public Vector results(int from, int to) throws IOException {
        return last ? whole.results(from, to) : whole.states(from, to);
      }

      @Override
      public long retainedBytes() {
        return whole.retainedBytes();
      }

      @Override
      public void clear() {
        whole.clear();
      }

      @Override
      public void finish() throws IOException {
        whole.finish();
      }
    };
  }
}
