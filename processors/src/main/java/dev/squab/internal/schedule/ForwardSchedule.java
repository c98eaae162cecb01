package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.exchange.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Gives each task consecutive producers, which keeps the rows' order. */
public record ForwardSchedule(Exchange exchange, Sizing sizing) implements Schedule {
  @Override
  public List<Assignment> assign(Function<Exchange, List<Statistics>> written) {
    long[] bytes = written.apply(exchange).stream().mapToLong(Statistics::total).toArray();
    List<Assignment> assignments = new ArrayList<>();
    int from = 0;
    for (int to : Shares.ends(bytes, sizing.tasks(Arrays.stream(bytes).sum()))) {
      assignments.add(new Assignment.Rounds(List.of(List.of(new Slice(0, 1, from, to)))));
      from = to;
    }
    return assignments;
  }
}
