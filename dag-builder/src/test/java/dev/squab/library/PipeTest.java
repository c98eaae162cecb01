package dev.squab.library;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.flow.Order.ascending;
import static dev.squab.flow.Order.descending;
import static dev.squab.flow.Term.field;
import static dev.squab.library.Samples.numbers;
import static dev.squab.library.Samples.pipe;
import static dev.squab.library.Samples.run;
import static dev.squab.library.Samples.sales;
import static dev.squab.library.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.flow.Aggregate;
import dev.squab.flow.Aggregator;
import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.FlowResult;
import dev.squab.flow.Groups;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import dev.squab.flow.Term;
import dev.squab.task.SquabException;
import dev.squab.task.Warning;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
final class PipeTest {
  private static final Fields SHOP = Fields.strings("shop", "city");

  private static Runner runner;

  @BeforeAll
  static void start() {
    runner = Samples.crampedRunner();
  }

  @AfterAll
  static void stop() {
    runner.close();
  }

  private static Pipe shops() {
    return pipe(SHOP, Row.of(SHOP, "north", "Oslo"), Row.of(SHOP, "west", "Cork"));
  }

  @Test
  void stepsOnSingleRows() {
    Pipe.Branches large = sales().branch(field("amount").isAtLeast(10));
    List<List<String>> rows =
        run(
            runner,
            sales()
                .filter(field("shop").matches("n.*").or(field("shop").isNull()))
                .with("amount", field("amount").times(1.5).plus(field("day")))
                .with("tag", field("shop").orElse("none").upper().concat(field("day")))
                .drop("shop", "day"),
            sales()
                .with("size", Term.when(field("amount").isLessThan(10), "small", "other"))
                .select("size"),
            large.matching().select("amount"),
            large.rest().select("amount"),
            shops().split("city", "[Or]", "piece").rename("shop", "side").select("piece", "side"),
            sales()
                .filter(row -> row.getInt("day") == 1)
                .with("shop", Integer.class, row -> row.getString("shop").indexOf('r'))
                .with("nothing", String.class, row -> null));

    assertThat(rows.get(0)).containsExactly("47.0 NORTH2", "16.0 NORTH1", "13.5 NONE3");
    assertThat(rows.get(1)).containsExactly("other", "small", "other", "other", "small");
    assertThat(rows.get(2)).containsExactly("30", "10");
    assertThat(rows.get(3)).containsExactly("5", "null", "7");
    assertThat(rows.get(4)).containsExactly("slo north", "Co west", "k west");
    assertThat(rows.get(5)).containsExactly("-1 1 5 null", "2 1 10 null");
  }

  @Test
  void joins() {
    Pipe sales = sales().drop("day");
    Pipe shops = shops();
    Fields wide = Fields.of("day", Long.class);
    Pipe days = pipe(wide, Row.of(wide, 3), Row.of(wide, 9));
    List<List<String>> rows =
        run(
            runner,
            sales.join(shops, "shop"),
            sales.leftJoin(shops, "shop").select("city"),
            sales.rightJoin(shops, "shop"),
            sales().select("day").distinct().fullJoin(days, "day"),
            shops.semiJoin(sales, "shop"),
            sales.antiJoin(shops, "shop"),
            shops.drop("shop").crossJoin(days),
            days.union(sales().select("day")).distinct().sort(descending("day")).limit(3));

    assertThat(rows.get(0)).containsExactlyInAnyOrder("north 30 Oslo", "north 10 Oslo");
    assertThat(rows.get(1)).containsExactlyInAnyOrder("Oslo", "Oslo", "null", "null", "null");
    assertThat(rows.get(2))
        .containsExactlyInAnyOrder("north 30 Oslo", "north 10 Oslo", "west null Cork");
    assertThat(rows.get(3)).containsExactlyInAnyOrder("1", "2", "3", "9");
    assertThat(rows.get(4)).containsExactly("north Oslo");
    assertThat(rows.get(5)).containsExactlyInAnyOrder("south 5", "south null", "null 7");
    assertThat(rows.get(6)).containsExactlyInAnyOrder("Oslo 3", "Oslo 9", "Cork 3", "Cork 9");
    assertThat(rows.get(7)).containsExactly("9", "3", "2");
  }

  private record DistinctValues(String field) implements Aggregator<HashSet<Integer>, Integer> {
    @Override
    public HashSet<Integer> start() {
      return new HashSet<>();
    }

    @Override
    public HashSet<Integer> add(HashSet<Integer> state, Row row) {
      state.add(row.getInt(field));
      return state;
    }

    @Override
    public HashSet<Integer> merge(HashSet<Integer> left, HashSet<Integer> right) {
      left.addAll(right);
      return left;
    }

    @Override
    public Integer finish(HashSet<Integer> state) {
      return state.size();
    }
  }

  @Test
  void groups() {
    Groups byShop = sales().groupBy("shop");
    List<List<String>> rows =
        run(
            runner,
            byShop.aggregate(
                count(),
                Aggregate.sum("amount").where(field("day").isEqualTo(1)),
                Aggregate.max("day"),
                Aggregate.average("day").as("mean"),
                Aggregate.reduce("amount", Long.class, (a, b) -> a * b).as("product"),
                Aggregate.of("days", Integer.class, new DistinctValues("day"), "day")),
            byShop
                .sortedBy(ascending("day"))
                .apply(
                    Fields.of("running", Long.class),
                    (key, sales, out) -> {
                      long total = 0;
                      for (Row sale : sales) {
                        total += sale.isNull("amount") ? 0 : sale.getLong("amount");
                        out.emit(total);
                      }
                    }),
            byShop.cogroup(
                shops().groupBy("shop"),
                Fields.of("sold", Boolean.class).and("known", Boolean.class),
                (key, sales, shops, out) ->
                    out.emit(sales.iterator().hasNext(), shops.iterator().hasNext())));

    assertThat(rows.get(0))
        .containsExactlyInAnyOrder(
            "north 2 10 2 1.5 300 2", "south 2 5 2 1.5 5 2", "null 1 null 3 3.0 7 1");
    assertThat(rows.get(1))
        .containsExactlyInAnyOrder("north 10", "north 40", "south 5", "south 5", "null 7");
    assertThat(rows.get(2))
        .containsExactlyInAnyOrder(
            "north true true", "south true false", "west false true", "null true false");
  }

  @Test
  void groupsAndStatesMayOutgrowMemory() {
    Pipe many =
        numbers(3000)
            .generate(
                Fields.of("m", Integer.class).and("padding", String.class),
                (row, out) -> {
                  for (int i = 0; i < 20; i++) {
                    out.emit(row.getInt("n") + 3000 * i, "x".repeat(100));
                  }
                });
    List<List<String>> rows =
        run(
            runner,
            many.groupBy()
                .sortedBy(descending("m"))
                .apply(
                    Fields.of("in place", Integer.class),
                    (key, all, out) -> {
                      int inPlace = 0;
                      for (Row row : all) {
                        inPlace += row.getInt("m") == 59_999 - inPlace ? 1 : 0;
                      }
                      out.emit(inPlace);
                    }),
            many.groupBy("n")
                .aggregate(Aggregate.of("values", Integer.class, new DistinctValues("m"), "m"))
                .groupBy("values")
                .aggregate(count()));

    assertThat(rows).containsExactly(List.of("60000"), List.of("20 3000"));
  }

  @Test
  void orderLastsThroughFunctions() {
    Pipe odd = numbers(5000).sort(descending("n")).filter(row -> row.getInt("n") % 2 == 1);
    List<List<String>> rows = run(runner, odd, odd.limit(2));

    assertThat(rows.get(0))
        .isEqualTo(IntStream.range(0, 2500).mapToObj(i -> String.valueOf(4999 - 2 * i)).toList());
    assertThat(rows.get(1)).containsExactly("4999", "4997");
  }

  @Test
  void noRowsGiveNoRows() {
    Pipe none = numbers(0);
    assertThat(run(runner, none, none.groupBy().aggregate(count()), numbers(3).limit(0)))
        .containsExactly(List.of(), List.of(), List.of());
  }

  @Test
  void trapTakesFailedRowsAndDiscardsWhatTheyEmitted() {
    Output.Memory good = Output.memory();
    Output.Memory bad = Output.memory();
    Pipe doubled =
        sales()
            .generate(
                Fields.of("amount", Long.class),
                (row, out) -> {
                  out.count("calls", 1);
                  out.emit(0);
                  out.emit(2 * row.getLong("amount"));
                })
            .trap(bad);

    FlowResult result = runner.run(Flow.named("trap").write(doubled.select("amount"), good));

    assertThat(text(result.rows(good))).containsExactly("0", "60", "0", "10", "0", "20", "0", "14");
    assertThat(text(result.rows(bad)))
        .containsExactly("south 2 null java.lang.NullPointerException: the field 'amount' is null");
    assertThat(result.counter("calls")).isEqualTo(5);
    assertThat(result.warnings()).extracting(Warning::affected).containsExactly(1L);
  }

  @Test
  void failureNamesTheLineAndTheRow() {
    Pipe broken = sales().filter(row -> row.getLong("amount") > 0);
    assertThatThrownBy(() -> runner.collect(broken))
        .isInstanceOf(SquabException.class)
        .hasMessageStartingWith("PipeTest.java:")
        .hasMessageContaining("the field 'amount' is null at PipeTest.java:")
        .hasMessageContaining("{shop=south, day=2, amount=null}");
  }

  @Test
  void mistakeInFunctionIsNotTrapped() {
    Pipe misspelt = sales().filter(row -> row.isNull("amuont")).trap(Output.memory());
    assertThatThrownBy(() -> runner.collect(misspelt))
        .hasMessageStartingWith("PipeTest.java:")
        .hasMessageContaining("no field 'amuont'; the fields are (shop: String,");
  }

  @Test
  void strictFlowRefusesWarnings() {
    Flow flow =
        Flow.named("cast")
            .write(shops().with("n", field("city").cast(Integer.class)), Output.memory());
    assertThat(runner.run(flow).warnings()).extracting(Warning::subject).containsExactly("city");
    assertThatThrownBy(() -> runner.run(flow.strict())).hasMessageContaining("'Oslo'");
  }
}
