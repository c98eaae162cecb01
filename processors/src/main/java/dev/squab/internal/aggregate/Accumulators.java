package dev.squab.internal.aggregate;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.Accumulator;
import dev.squab.internal.evaluate.MeteredAccumulator;
import dev.squab.internal.evaluate.Projection;
import dev.squab.internal.evaluate.Selection;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The accumulators of an aggregation's calls, worked as one. */
final class Accumulators {
  private final Accumulator[] accumulators;
  private final List<Feed> feeds = new ArrayList<>();

  /** Calls with the same filter, whose arguments are computed together. */
  private record Feed(@Nullable Projection filter, Projection arguments, List<Integer> calls) {}

  private final List<AggregateCall> calls;

  /** {@code fromRows} tells whether {@link #add} will be used, and so the calls' arguments. */
  Accumulators(List<AggregateCall> calls, boolean fromRows, StepContext context)
      throws IOException {
    this.calls = calls;
    this.accumulators = new Accumulator[calls.size()];
    Map<Expression, List<Integer>> byFilter = new LinkedHashMap<>();
    for (int i = 0; i < accumulators.length; i++) {
      AggregateCall call = calls.get(i);
      accumulators[i] = new MeteredAccumulator(call.function(), context.at(call.origin()));
      if (fromRows) {
        byFilter.computeIfAbsent(call.filter(), filter -> new ArrayList<>()).add(i);
      }
    }
    for (Map.Entry<Expression, List<Integer>> group : byFilter.entrySet()) {
      Projection filter =
          group.getKey().equals(Literal.TRUE)
              ? null
              : new Projection(List.of(group.getKey()), context);
      List<Expression> arguments = new ArrayList<>();
      group.getValue().forEach(call -> arguments.addAll(calls.get(call).arguments()));
      feeds.add(new Feed(filter, new Projection(arguments, context), group.getValue()));
    }
  }

  int size() {
    return accumulators.length;
  }

  void add(int[] groups, int groupCount, Batch rows) throws IOException {
    reserve(groupCount);
    for (Feed feed : feeds) {
      if (feed.filter == null) {
        add(feed, groups, feed.arguments.evaluate(rows));
        continue;
      }
      Selection passed = Selection.whereTrue(feed.filter.evaluate(rows).column(0));
      if (passed.count() > 0) {
        add(feed, passed.of(groups), feed.arguments.evaluate(rows, passed.rows(), passed.count()));
      }
    }
  }

  /** Merges a column of states for each call. */
  void merge(int[] groups, int groupCount, Batch states) throws IOException {
    reserve(groupCount);
    for (int i = 0; i < accumulators.length; i++) {
      accumulators[i].merge(groups, states.column(i));
    }
  }

  Batch states(int from, int to) throws IOException {
    Vector[] states = new Vector[accumulators.length];
    for (int i = 0; i < states.length; i++) {
      states[i] = accumulators[i].states(from, to);
    }
    return new Batch(to - from, states);
  }

  Batch results(int from, int to) throws IOException {
    Vector[] results = new Vector[accumulators.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = accumulators[i].results(from, to);
    }
    return new Batch(to - from, results);
  }

  long retainedBytes() {
    long bytes = 0;
    for (Accumulator accumulator : accumulators) {
      bytes += accumulator.retainedBytes();
    }
    return bytes;
  }

  void clear() {
    for (Accumulator accumulator : accumulators) {
      accumulator.clear();
    }
  }

  private void reserve(int groupCount) {
    for (Accumulator accumulator : accumulators) {
      accumulator.reserve(groupCount);
    }
  }

  private void add(Feed feed, int[] groups, Batch arguments) throws IOException {
    int from = 0;
    for (int call : feed.calls) {
      int to = from + calls.get(call).arguments().size();
      accumulators[call].add(groups, arguments.columns(from, to));
      from = to;
    }
  }
}
