package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Bound;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Statistics;
import dev.squab.internal.record.Keys;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gives each task a range of an ordered exchange, with bounds from the keys that were written. */
public record RangeSchedule(Exchange exchange, Cuts cuts, Sizing sizing) implements Schedule {
  /** Where a bound may fall. */
  public enum Cuts {
    /** Also among equal keys, which spreads a hot one. */
    ANYWHERE,
    BETWEEN_KEYS,
    /** The first key is the int that names each row's task. */
    AS_CHOSEN
  }

  @Override
  public List<Assignment> assign(Function<Exchange, List<Statistics>> written) {
    List<Bound> bounds =
        cuts == Cuts.AS_CHOSEN ? chosenBounds() : balancedBounds(written.apply(exchange));
    List<Assignment> assignments = new ArrayList<>();
    Bound lower = null;
    for (Bound upper : bounds) {
      assignments.add(new Assignment.Range(lower, upper));
      lower = upper;
    }
    // The user may want more part files than there are keys.
    Bound empty = lower == null ? new Bound(new byte[0], 0) : lower;
    while (assignments.size() + 1 < sizing.exact()) {
      assignments.add(new Assignment.Range(empty, empty));
    }
    assignments.add(new Assignment.Range(lower, null));
    return assignments;
  }

  private List<Bound> chosenBounds() {
    Keys keys = Keys.grouping(List.of(0));
    return IntStream.range(1, sizing.exact())
        .mapToObj(task -> new Bound(keys.encode(new Batch(1, Vectors.of(task))).copy(0), 0))
        .toList();
  }

  private List<Bound> balancedBounds(List<Statistics> producers) {
    Map<Bound, Long> pieces =
        new TreeMap<>(
            Comparator.comparing(Bound::key, Arrays::compareUnsigned)
                .thenComparingInt(Bound::producer));
    for (int producer = 0; producer < producers.size(); producer++) {
      Statistics statistics = producers.get(producer);
      for (int i = 0; i < statistics.firstKeys().size(); i++) {
        byte[] key = statistics.firstKeys().get(i);
        boolean amongEquals = cuts == Cuts.ANYWHERE && key.length < Bound.MAX_KEY_BYTES;
        pieces.merge(new Bound(key, amongEquals ? producer : 0), statistics.bytes(i), Long::sum);
      }
    }
    List<Bound> starts = List.copyOf(pieces.keySet());
    long[] bytes = pieces.values().stream().mapToLong(Long::longValue).toArray();
    List<Integer> ends = Shares.ends(bytes, sizing.tasks(Arrays.stream(bytes).sum()));
    return ends.subList(0, ends.size() - 1).stream().map(starts::get).toList();
  }
}
