package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.exchange.Statistics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shares out the partitions of one exchange, or of the two that a join reads, by their sizes. A hot
 * partition of a join is divided among tasks by producer, and each gets all of the other side's.
 *
 * @param divisible for each exchange, whether one key's rows may go to several tasks
 */
public record PartitionSchedule(List<Exchange> exchanges, List<Boolean> divisible, Sizing sizing)
    implements Schedule {
  /** Smaller neighbours are read in one round. */
  private static final long MIN_ROUND_BYTES = 1 << 20;

  private record Round(List<Slice> slices, long bytes, boolean whole) {
    int from() {
      return slices.get(0).fromPartition();
    }

    int to() {
      return slices.get(0).toPartition();
    }
  }

  @Override
  public List<Assignment> assign(Function<Exchange, List<Statistics>> written) {
    List<List<Statistics>> sides = exchanges.stream().map(written).toList();
    long total = sides.stream().flatMap(List::stream).mapToLong(Statistics::total).sum();
    int tasks = sizing.tasks(total);
    Exchange.Unordered routing = (Exchange.Unordered) exchanges.get(0).routing();
    if (routing instanceof Exchange.ByColumn) {
      return IntStream.range(0, routing.partitions())
          .mapToObj(task -> assignment(List.of(whole(task, task + 1, 0))))
          .toList();
    }
    List<Round> rounds = new ArrayList<>();
    for (int partition = 0; partition < routing.partitions(); partition++) {
      rounds.addAll(rounds(partition, sides, tasks == 1 ? Long.MAX_VALUE : 1 + total / tasks / 2));
    }
    return balance(rounds, sizing.exact() > 0 ? tasks : Math.min(tasks, rounds.size()));
  }

  private List<Round> rounds(int partition, List<List<Statistics>> sides, long hotBytes) {
    List<long[]> byProducer =
        sides.stream()
            .map(side -> side.stream().mapToLong(task -> task.bytes(partition)).toArray())
            .toList();
    long[] sizes = byProducer.stream().mapToLong(bytes -> Arrays.stream(bytes).sum()).toArray();
    long total = Arrays.stream(sizes).sum();
    int larger = sizes[0] >= sizes[sizes.length - 1] ? 0 : 1;
    if (sizes[larger] <= hotBytes || !divisible.get(larger)) {
      return List.of(whole(partition, partition + 1, total));
    }
    List<Round> rounds = new ArrayList<>();
    int from = 0;
    for (int to : Shares.ends(byProducer.get(larger), (int) (1 + sizes[larger] / hotBytes))) {
      List<Slice> slices = new ArrayList<>(whole(partition, partition + 1, 0).slices);
      slices.set(larger, new Slice(partition, partition + 1, from, to));
      long bytes = total - sizes[larger] + Arrays.stream(byProducer.get(larger), from, to).sum();
      rounds.add(new Round(slices, bytes, false));
      from = to;
    }
    return rounds;
  }

  /** Gives the largest round left to the task that has the least so far. */
  private List<Assignment> balance(List<Round> rounds, int tasks) {
    long[] loads = new long[tasks];
    List<List<Round>> shares = Stream.<List<Round>>generate(ArrayList::new).limit(tasks).toList();
    PriorityQueue<Integer> idlest =
        new PriorityQueue<>(Comparator.comparingLong(task -> loads[task]));
    IntStream.range(0, tasks).forEach(idlest::add);
    rounds.sort(Comparator.comparingLong(Round::bytes).reversed());
    for (Round round : rounds) {
      int task = idlest.remove();
      shares.get(task).add(round);
      loads[task] += round.bytes;
      idlest.add(task);
    }
    return shares.stream().map(this::assignment).toList();
  }

  private Assignment assignment(List<Round> share) {
    Deque<Round> joined = new ArrayDeque<>();
    for (Round round : share.stream().sorted(Comparator.comparingInt(Round::from)).toList()) {
      Round last = joined.peekLast();
      if (last != null
          && last.whole
          && round.whole
          && last.to() == round.from()
          && last.bytes + round.bytes < MIN_ROUND_BYTES) {
        joined.removeLast();
        joined.add(whole(last.from(), round.to(), last.bytes + round.bytes));
      } else {
        joined.add(round);
      }
    }
    return new Assignment.Rounds(joined.stream().map(Round::slices).toList());
  }

  private Round whole(int from, int to, long bytes) {
    return new Round(
        Collections.nCopies(exchanges.size(), Slice.partitions(from, to)), bytes, true);
  }
}
