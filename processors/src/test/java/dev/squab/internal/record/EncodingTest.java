package dev.squab.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.expression.SortKey;
import dev.squab.task.Setting;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import dev.squab.vector.Batch;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class EncodingTest {
  @Property(seed = "1", tries = 300)
  void rowsComeBackUnchanged(@ForAll long seed, @ForAll boolean boxed) {
    RandomValues values = new RandomValues(seed);
    Object[] first = values.column(20);
    Object[] second = values.column(20);
    Batch batch =
        new Batch(20, boxed ? new ObjectVector(20, first) : Vectors.of(first), Vectors.of(second));
    RowBuffer rows = new RowBuffer();
    IntStream.range(0, 20).forEach(row -> rows.add(batch, row));

    Batch decoded = rows.decode(2);

    for (int row = 0; row < 20; row++) {
      assertThat(decoded.asTuples().get(row)).isEqualTo(Tuple.of(first[row], second[row]));
    }
    RowDecoder skipper = new RowDecoder(rows.bytes().array(), 0);
    skipper.skip(40);
    assertThat(skipper.position()).isEqualTo(rows.size());
  }

  @Test
  void valuesOfEverySizeComeBackUnchanged() {
    for (int size = 0; size < 130; size++) {
      Map<String, Object> map = new HashMap<>();
      IntStream.range(0, size).forEach(key -> map.put("k" + key, key));
      String text = "x".repeat(size);
      Tuple value = Tuple.of(Tuple.of(new Object[size]), map, text, Bytes.of(text));
      RowBuffer rows = new RowBuffer();
      rows.add(new Batch(1, Vectors.of(value), new ObjectVector(1, new Object[] {value})), 0);

      assertThat(rows.decode(2).asTuples().get(0)).isEqualTo(Tuple.of(value, value));
    }
  }

  @Property(seed = "2", tries = 300)
  void keysCompareAsTheirValuesDo(@ForAll long seed, @ForAll boolean descending) {
    Object[] values = new RandomValues(seed).column(25);
    List<SortKey> order = List.of(new SortKey(0, descending));
    Keys typed = new Keys(order).encode(new Batch(25, Vectors.of(values)));
    Keys boxed = new Keys(order).encode(new Batch(25, new ObjectVector(25, values)));

    for (int left = 0; left < 25; left++) {
      for (int right = 0; right < 25; right++) {
        int expected = Integer.signum(ValueOrder.compare(values[left], values[right]));
        assertThat(Integer.signum(Arrays.compareUnsigned(typed.copy(left), boxed.copy(right))))
            .as("%s against %s", values[left], values[right])
            .isEqualTo(descending ? -expected : expected);
      }
    }
  }

  @Test
  void groupedKeysFallAsPigsDo() {
    assertThat(
            Stream.of(
                new Object[][] {
                  {"b", "c", "ab", "zz", "aaa", "a".repeat(254), "a".repeat(300), null},
                  {0, 1, 70_000, -70_000, -1, null},
                  {0.0, 2.5, -1.0, -2.5, null}
                }))
        .allSatisfy(
            values -> {
              Keys keys =
                  Keys.grouping(List.of(0)).encode(new Batch(values.length, Vectors.of(values)));
              assertThat(IntStream.range(0, values.length).mapToObj(keys::copy).toList())
                  .isSortedAccordingTo(Arrays::compareUnsigned);
            });
  }

  @Property(seed = "3", tries = 100)
  void aTableNumbersEqualKeysAlike(@ForAll long seed) {
    RandomValues values = new RandomValues(seed);
    KeyTable table = new KeyTable();
    Map<Object, Integer> expected = new TreeMap<>(ValueOrder::compare);
    for (int batch = 0; batch < 5; batch++) {
      Object[] column = values.column(100);
      Keys keys = Keys.grouping(List.of(0)).encode(new Batch(100, Vectors.of(column)));

      assertThat(table.find(keys))
          .isEqualTo(
              Stream.of(column)
                  .mapToInt(key -> expected.getOrDefault(key, KeyTable.ABSENT))
                  .toArray());
      assertThat(table.add(keys))
          .isEqualTo(
              Stream.of(column)
                  .mapToInt(key -> expected.computeIfAbsent(key, absent -> expected.size()))
                  .toArray());
    }
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    Object nested = 1;
    for (int depth = 0; depth <= Setting.MAX_NESTING; depth++) {
      nested = Map.of("k", nested);
    }
    Batch batch = new Batch(1, Vectors.of(nested));

    assertThatThrownBy(() -> new RowBuffer().add(batch, 0))
        .hasMessageContaining("nested more than 200 deep");
  }
}
