package dev.squab.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.internal.kernel.TextPrinter;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.RowDecoder;
import dev.squab.internal.record.RowEncoder;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntryVectorTest {
  @ParameterizedTest
  @EnumSource
  void givesEntriesInTheOrderOfTheJdksMap(MapOrder order) {
    Random random = new Random(5);
    VectorBuilder builder = new VectorBuilder(1);
    List<Map<String, Object>> expected = new ArrayList<>();
    for (int row = 0; row < 1500; row++) {
      List<String> keys = keys(random, order == MapOrder.HASHED);
      Map<String, Object> map =
          switch (order) {
            case LISTED -> new LinkedHashMap<>();
            case HASHED -> new HashMap<>();
            case TIGHTLY_HASHED -> new HashMap<>(keys.size());
          };
      VectorBuilder entries = builder.beginMap(order);
      for (String key : keys) {
        int value = random.nextInt();
        entries.append(Tuple.of(key, value));
        map.put(key, value);
      }
      builder.endMap();
      expected.add(map);
    }
    EntryVector maps = (EntryVector) builder.build();

    for (int row = 0; row < maps.size(); row++) {
      Map<String, Object> map = expected.get(row);
      assertThat(maps.get(row)).hasToString(map.toString());
      assertThat(maps.entries().get(row))
          .isEqualTo(new ListBag(map.keySet().stream().map(k -> Tuple.of(k, map.get(k))).toList()));
    }
  }

  @Test
  void looksUpTheLastOfARepeatedKey() {
    EntryVector maps = sample();

    assertThat(rows(maps.lookUp("b"))).containsExactly(3, null, null, "x");
    assertThat(rows(((EntryVector) maps.take(new int[] {3, 0}, 2)).lookUp("b")))
        .containsExactly("x", 3);
  }

  @Test
  void ordersARepeatedMapOnce() {
    EntryVector maps = (EntryVector) sample().take(new int[] {0, 0, 0, 1, 2, 3, 3}, 7);

    assertThat(maps.keys().size()).isEqualTo(3);
    assertThat(printed(maps)).isEqualTo("[a#2,b#3];[a#2,b#3];[a#2,b#3];;[];[b#x];[b#x];");
    assertThat(rows(maps.lookUp("a"))).containsExactly(2, 2, 2, null, null, null, null);
  }

  @Test
  void survivesACopyAmongOtherValues() {
    EntryVector maps = sample();
    VectorBuilder copy = new VectorBuilder(1);
    copy.append(maps, 0);
    copy.append(7);
    copy.append(maps, 3);

    assertThat(rows(copy.build())).containsExactly(Map.of("a", 2, "b", 3), 7, Map.of("b", "x"));
  }

  @Test
  void printsTheSameAfterAnEdge() {
    EntryVector maps = sample();
    ByteWriter encoded = new ByteWriter();
    for (int row = 0; row < maps.size(); row++) {
      RowEncoder.writeValue(maps, row, encoded);
    }
    Vector decoded = new RowDecoder(encoded.array(), 0).readRows(maps.size(), 1).column(0);

    assertThat(printed(maps)).isEqualTo("[a#2,b#3];;[];[b#x];");
    assertThat(printed(decoded)).isEqualTo(printed(maps));
  }

  private static EntryVector sample() {
    Vector bags =
        Vectors.of(
            ListBag.of(Tuple.of("b", 1), Tuple.of("a", 2), Tuple.of("b", 3)),
            null,
            ListBag.of(),
            ListBag.of(Tuple.of("b", "x")));
    return new EntryVector((BagVector) bags, MapOrder.HASHED);
  }

  /** Keys of any script, and some that share a bucket or a hash. */
  private static List<String> keys(Random random, boolean mayRepeat) {
    int family = random.nextInt(4);
    List<String> keys = new ArrayList<>();
    for (int left = random.nextInt(random.nextBoolean() ? 14 : 70); left > 0; left--) {
      String key =
          switch (family) {
            case 0 -> "key" + random.nextInt(500);
            case 1 -> "é\uD83D\uDE00" + random.nextInt(500);
            case 2 -> Character.toString(16 * random.nextInt(100));
            default ->
                Integer.toBinaryString(random.nextInt(64)).replace("0", "Aa").replace("1", "BB");
          };
      if (mayRepeat || !keys.contains(key)) {
        keys.add(key);
      }
    }
    return keys;
  }

  private static List<Object> rows(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }

  private static String printed(Vector vector) {
    ByteWriter out = new ByteWriter();
    for (int row = 0; row < vector.size(); row++) {
      TextPrinter.print(vector, row, out);
      out.putByte(';');
    }
    return new Bytes(Arrays.copyOf(out.array(), out.size())).toString();
  }
}
