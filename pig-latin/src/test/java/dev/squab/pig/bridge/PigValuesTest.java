package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.TupleFactory;
import org.junit.jupiter.api.Test;

class PigValuesTest {
  @Test
  void valuesSurviveEveryWayAcross() {
    Random random = new Random(7);
    for (int round = 0; round < 300; round++) {
      // Columns of one kind are stored unboxed, and mixed ones as objects.
      int kind = random.nextInt(14);
      Object[] values = new Object[1 + random.nextInt(4)];
      Arrays.setAll(values, i -> value(random, kind == 13 ? random.nextInt(13) : kind, 3));
      Vector vector = Vectors.of(values);
      VectorBuilder back = new VectorBuilder(1);
      for (int row = 0; row < values.length; row++) {
        PigValues.append(back, PigValues.toPig(vector, row));
        assertThat(PigValues.fromPig(PigValues.toPig(values[row]))).isEqualTo(values[row]);
      }
      assertThat(TestTasks.values(back.build())).containsExactly(values);
    }
  }

  @Test
  void whatAFunctionChangesAfterwardsIsNotSeen() {
    DataByteArray bytes = new DataByteArray("old");
    Map<String, Object> map = new HashMap<>(Map.of("key", bytes));
    VectorBuilder builder = new VectorBuilder(1);
    PigValues.append(builder, map);
    bytes.get()[0] = 'x';
    map.clear();
    Vector vector = builder.build();
    ((Map<?, ?>) PigValues.toPig(vector, 0)).clear();

    assertThat(vector.get(0)).isEqualTo(Map.of("key", Bytes.of("old")));
  }

  @Test
  void aFunctionMayChangeItsBag() throws IOException {
    ListBag original = ListBag.of(Tuple.of(1));
    DataBag bag = (DataBag) PigValues.toPig(original);
    bag.iterator().next().set(0, 2);
    bag.add(PigValues.tupleOf(3));

    assertThat(PigValues.fromPig(bag)).isEqualTo(ListBag.of(Tuple.of(2), Tuple.of(3)));
    assertThat(original).containsExactly(Tuple.of(1));
  }

  @Test
  void aFunctionMayKeepABagOfNumbersPastItsBatch() {
    long[] numbers = {1, 2, 3};
    Vector tuples = TupleVector.of(new LongVector(ScalarType.INT, 3, numbers, null));
    Object bag = PigValues.toPig(new BagVector(1, tuples, new int[] {1}, new int[] {2}, null), 0);
    Arrays.fill(numbers, 0);

    assertThat(PigValues.fromPig(bag)).isEqualTo(ListBag.of(Tuple.of(2), Tuple.of(3)));
  }

  @Test
  void aBagGivesWhatItsIteratorDoes() {
    for (DataBag bag : List.of(new QuickBagFactory().newDefaultBag(), new NonSpillableDataBag())) {
      bag.add(PigValues.tupleOf(1));
      bag.add(null);
      bag.add(PigValues.tupleOf(2));
      VectorBuilder builder = new VectorBuilder(1);
      PigValues.append(builder, bag);

      assertThat(builder.build().get(0)).isEqualTo(PigValues.fromPig(bag));
    }
  }

  @Test
  void aTupleThatHoldsItselfIsRefused() {
    org.apache.pig.data.Tuple loop = TupleFactory.getInstance().newTuple();
    loop.append(loop);

    assertThatThrownBy(() -> PigValues.append(new VectorBuilder(1), loop))
        .hasMessageContaining("holds itself");
  }

  @Test
  void aBagTooLargeForTheHeapIsStreamed() {
    Bag endless =
        new Bag() {
          @Override
          public long size() {
            return Long.MAX_VALUE;
          }

          @Override
          public Iterator<Tuple> iterator() {
            return Stream.generate(() -> Tuple.of(1)).iterator();
          }
        };
    DataBag bag = (DataBag) PigValues.toPig(endless);

    assertThat(bag.size()).isEqualTo(Long.MAX_VALUE);
    assertThat(bag.iterator().next().getAll()).containsExactly(1);
    assertThatThrownBy(() -> bag.add(null)).hasMessageContaining("too large to change");
  }

  private static Object value(Random random, int kind, int depth) {
    Supplier<Object> part = () -> value(random, random.nextInt(depth == 0 ? 10 : 13), depth - 1);
    Supplier<Tuple> tuple =
        () -> Tuple.of(Stream.generate(part).limit(random.nextInt(4)).toArray());
    if (random.nextInt(8) == 0) {
      return null;
    }
    return switch (kind) {
      case 0 -> random.nextBoolean();
      case 1 -> random.nextInt();
      case 2 -> random.nextLong();
      case 3 -> random.nextFloat();
      case 4 -> random.nextDouble();
      case 5 -> "é😀" + random.nextInt(100);
      case 6 -> new Bytes(new byte[] {-1, (byte) random.nextInt()});
      case 7 -> BigInteger.valueOf(random.nextLong());
      case 8 -> BigDecimal.valueOf(random.nextLong(), 3);
      case 9 ->
          Instant.ofEpochMilli(random.nextLong(2_000_000_000_000L))
              .atZone(ZoneId.of(List.of("UTC", "+05:30", "Europe/Paris").get(random.nextInt(3))));
      case 10 -> tuple.get();
      case 11 -> new ListBag(Stream.generate(tuple).limit(random.nextInt(3)).toList());
      default -> Collections.singletonMap("key", part.get());
    };
  }
}
