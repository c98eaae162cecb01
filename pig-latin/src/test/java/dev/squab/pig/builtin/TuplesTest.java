package dev.squab.pig.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.builtin.Casts;
import dev.squab.builtin.Tuples;
import dev.squab.task.Warning;
import dev.squab.type.BagType;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The functions for rows of unknown width give by column what their rules give row by row. */
@PropertyDefaults(tries = 300)
class TuplesTest {
  private static final Tuple ONE_NULL = Tuple.of(new Object[] {null});

  @Property(seed = "1")
  void concat(@ForAll("tuples") List<Tuple> left, @ForAll("tuples") List<Tuple> right)
      throws IOException {
    Vector results =
        new Kernels()
            .apply(Tuples.concat(), Vectors.of(left.toArray()), Vectors.of(right.toArray()));
    for (int row = 0; row < left.size(); row++) {
      Object[] fields =
          Stream.of(left.get(row), right.get(row))
              .flatMap(tuple -> ValueOrder.parts(tuple == null ? ONE_NULL : tuple).stream())
              .toArray();
      assertThat(results.get(row)).isEqualTo(Tuple.of(fields));
    }
  }

  @Property(seed = "1")
  void slice(@ForAll("tuples") List<Tuple> tuples) throws IOException {
    Vector results = new Kernels().apply(Tuples.slice(1), Vectors.of(tuples.toArray()));
    for (int row = 0; row < tuples.size(); row++) {
      Tuple tuple = tuples.get(row);
      assertThat(results.get(row))
          .isEqualTo(
              tuple == null ? null : Tuple.of(ValueOrder.parts(tuple).stream().skip(1).toArray()));
    }
  }

  @Property(seed = "1")
  void aNullBagFlattensToOneNull(@ForAll("tuples") List<Tuple> tuples) throws IOException {
    Bag bag = new ListBag(tuples);
    Vector results =
        new Kernels().apply(Tuples.flatten(BagType.ANY), Vectors.of(null, bag, ListBag.of(), null));
    assertThat(IntStream.range(0, 4).mapToObj(results::get))
        .containsExactly(ListBag.of(ONE_NULL), bag, ListBag.of(), ListBag.of(ONE_NULL));
  }

  @Example
  void aTupleOfAnotherWidthIsCastToNullAndCounted() throws IOException {
    Kernels kernels = new Kernels();
    Vector tuples = Vectors.of(Tuple.of("1", "2"), Tuple.of("x"), null, Tuple.of("3", "y", "z"));

    Vector results =
        kernels.apply(Casts.to(Samples.tuple(ScalarType.INT, ScalarType.LONG), "pair"), tuples);

    assertThat(IntStream.range(0, 4).mapToObj(results::get))
        .containsExactly(Tuple.of(1, 2L), null, null, null);
    assertThat(kernels.context.warnings())
        .singleElement()
        .extracting(Warning::examples)
        .isEqualTo(List.of("'(x)'", "'(3,y,z)'"));
  }

  @Provide
  Arbitrary<List<Tuple>> tuples() {
    return Arbitraries.<Object>of(1, 2, "a", "bc", 1.5)
        .injectNull(0.2)
        .list()
        .ofMaxSize(2)
        .map(fields -> Tuple.of(fields.toArray()))
        .injectNull(0.2)
        .list()
        .ofSize(3);
  }
}
