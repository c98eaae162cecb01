package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Statistics;
import dev.squab.io.Split;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Gives each task an equal, consecutive share of a source, cutting splits where they allow it. */
public record SplitSchedule(List<Assignment> assignments) implements Schedule {
  public static SplitSchedule of(List<Split> splits, Sizing sizing) {
    long left = splits.stream().mapToLong(Split::bytes).sum();
    Deque<Split> pending = new ArrayDeque<>(splits);
    List<Assignment> assignments = new ArrayList<>();
    // Sized by the work, which for a compressed file is more than its bytes.
    int tasks = sizing.tasks(splits.stream().mapToLong(Split::expandedBytes).sum());
    for (; tasks > 1 && !pending.isEmpty(); tasks--) {
      List<Split> share = take(pending, Math.max(1, left / tasks));
      left -= share.stream().mapToLong(Split::bytes).sum();
      assignments.add(Assignment.Splits.of(share));
    }
    if (!pending.isEmpty() || assignments.isEmpty()) {
      assignments.add(Assignment.Splits.of(List.copyOf(pending)));
    }
    return new SplitSchedule(assignments);
  }

  @Override
  public List<Assignment> assign(Function<Exchange, List<Statistics>> written) {
    return assignments;
  }

  private static List<Split> take(Deque<Split> pending, long bytes) {
    List<Split> share = new ArrayList<>();
    for (long room = bytes; room > 0 && !pending.isEmpty(); ) {
      Split next = pending.getFirst();
      List<Split> pieces = next.bytes() > room ? next.cut(room) : List.of(next);
      if (pieces.get(0).bytes() > 2 * room && !share.isEmpty()) {
        break;
      }
      pending.removeFirst();
      share.add(pieces.get(0));
      if (pieces.size() > 1) {
        pending.addFirst(pieces.get(1));
        break;
      }
      room -= next.bytes();
    }
    return share;
  }
}
