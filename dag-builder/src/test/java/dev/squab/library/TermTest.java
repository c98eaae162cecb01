package dev.squab.library;

import static dev.squab.flow.Term.field;
import static dev.squab.flow.Term.value;
import static dev.squab.library.Samples.pipe;
import static dev.squab.library.Samples.sales;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.flow.Fields;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import dev.squab.flow.Term;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The amounts of the sales are 30, 5, 10, null and 7. */
class TermTest {
  @AutoClose private static final Runner RUNNER = Runner.inProcess();
  private static final Term AMOUNT = field("amount");

  @Test
  void comparisons() {
    assertThat(
            columns(
                sales(),
                AMOUNT.isAtMost(10),
                AMOUNT.isGreaterThan(10),
                AMOUNT.isNotEqualTo(10.0),
                AMOUNT.isNotNull()))
        .containsExactly(
            "false true true null true",
            "true false false null false",
            "true true false null true",
            "true true true false true");
  }

  @Test
  void remaindersTakeTheSignOfTheDividend() {
    Term shifted = AMOUNT.minus(12);
    assertThat(
            columns(
                sales(),
                shifted.remainder(4),
                shifted.remainder(2.5),
                shifted.remainder(new BigDecimal("2.5")),
                shifted.remainder(new BigDecimal("0.4"))))
        .containsExactly(
            "2 -3 -2 null -1",
            "0.5 -2.0 -2.0 null -0.0",
            "0.5 -2.0 -2 null 0.0",
            "0.0 -0.2 0.0 null -0.2");
  }

  @Test
  void strings() {
    Term shop = field("shop");
    assertThat(
            columns(
                sales(),
                value(" \t").concat(shop).trim().length(),
                shop.extract("o(.)", 1),
                shop.replace("(.)th", "$1$1")))
        .containsExactly("5 5 5 5 null", "r u r u null", "norr souu norr souu null");
  }

  @Test
  void aLongChainOfFallbacksGivesTheFirstValue() {
    Term chain = AMOUNT;
    for (int i = 0; i < 60; i++) {
      chain = chain.orElse(AMOUNT.plus(i));
    }
    assertThat(columns(sales(), chain.orElse(field("day")).orElse(-1), chain.orElse(0.5)))
        .containsExactly("30 5 10 2 7", "30.0 5.0 10.0 0.5 7.0");
  }

  @Test
  void timesAreCutToTheMillisecondWhereverTheyEnter() {
    ZonedDateTime exact = ZonedDateTime.parse("2024-03-01T10:00:00.123456789Z");
    Fields fields = Fields.of("given", ZonedDateTime.class);
    Pipe times =
        pipe(fields, Row.of(fields, exact))
            .with("made", ZonedDateTime.class, row -> exact)
            .with("constant", value(exact))
            .with("nanos", String.class, row -> row.values().toString());

    assertThat(RUNNER.collect(times).get(0).getString("nanos"))
        .isEqualTo("[@, @, @]".replace("@", "2024-03-01T10:00:00.123Z"));
  }

  /** Each term's values, with spaces between them. */
  private static List<String> columns(Pipe rows, Term... terms) {
    Pipe[] pipes =
        Stream.of(terms).map(term -> rows.with("x", term).select("x")).toArray(Pipe[]::new);
    return Samples.run(RUNNER, pipes).stream().map(values -> String.join(" ", values)).toList();
  }
}
