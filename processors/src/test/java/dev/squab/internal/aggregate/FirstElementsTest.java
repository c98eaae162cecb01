package dev.squab.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.expression.SortKey;
import dev.squab.function.Accumulator;
import dev.squab.internal.record.Keys;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FirstElementsTest {
  private static final int GROUPS = 5;

  private record Row(int group, int id, String key) {}

  @Test
  void givesWhatAStableSortAndALimitGiveHoweverTheRowsAreDivided() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int count = 1 + random.nextInt(4);
      boolean descending = random.nextBoolean();
      List<Row> all = new ArrayList<>();
      Accumulator whole = accumulator(count, descending);
      for (int task = random.nextInt(4); task >= 0; task--) {
        Accumulator part = accumulator(count, descending);
        for (int batch = random.nextInt(3); batch > 0; batch--) {
          add(part, someRows(random, all));
        }
        whole.merge(Vectors.range(0, GROUPS), part.states(0, GROUPS));
      }
      Comparator<Row> order = Comparator.comparing(Row::key);
      all.sort(descending ? order.reversed() : order);

      Vector results = whole.results(0, GROUPS);
      for (int group = 0; group < GROUPS; group++) {
        assertThat((Bag) results.get(group)).containsExactlyElementsOf(first(all, group, count));
      }
    }
  }

  private static Accumulator accumulator(int count, boolean descending) {
    Accumulator accumulator =
        new FirstElementsAccumulator(new Keys(List.of(new SortKey(1, descending))), count);
    accumulator.reserve(GROUPS);
    return accumulator;
  }

  /** Keys often tie, or differ only past their first eight bytes. */
  private static List<Row> someRows(Random random, List<Row> all) {
    int from = all.size();
    for (int left = 1 + random.nextInt(12); left > 0; left--) {
      String key = "k".repeat(5 * random.nextInt(3)) + random.nextInt(3);
      all.add(new Row(random.nextInt(GROUPS), all.size(), key));
    }
    return all.subList(from, all.size());
  }

  private static void add(Accumulator accumulator, List<Row> rows) throws IOException {
    accumulator.add(
        rows.stream().mapToInt(Row::group).toArray(),
        new Batch(
            rows.size(),
            Vectors.of(rows.stream().map(row -> Tuple.of(row.id)).toArray()),
            Vectors.of(rows.stream().map(Row::key).toArray())));
  }

  private static List<Tuple> first(List<Row> sorted, int group, int count) {
    return sorted.stream()
        .filter(row -> row.group == group)
        .limit(count)
        .map(row -> Tuple.of(row.id))
        .toList();
  }
}
