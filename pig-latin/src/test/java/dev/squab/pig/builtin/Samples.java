package dev.squab.pig.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** Values as Pig holds them, leaning towards the awkward ones. */
final class Samples {
  static final List<String> ZONES =
      List.of("UTC", "+05:30", "-08:00", "America/New_York", "Europe/Paris", "Australia/Lord_Howe");

  private Samples() {}

  /** Up to {@code most} of the pieces, which are separated by tildes, joined in any order. */
  static Arbitrary<String> joined(String pieces, int most) {
    return Arbitraries.of(pieces.split("~"))
        .list()
        .ofMaxSize(most)
        .map(all -> String.join("", all));
  }

  static Arbitrary<String> strings(int most) {
    String ascii = "a~b~a~Z~A~z~@~[~`~{~1~ ~ ~,~.~\t~\n~*~ab,~Hello";
    return Arbitraries.oneOf(joined(ascii, most), joined(ascii + "~é~ß~İ~€~\uFFFD~😀", most));
  }

  static Arbitrary<DataByteArray> bytes(Arbitrary<String> texts) {
    return texts.map(text -> new DataByteArray(text.getBytes(UTF_8)));
  }

  static Arbitrary<String> numerals() {
    return Arbitraries.oneOf(
        joined("0~1~5~9~00~123~.~.~-~+~ ~e~E~L~f~d~x~0x~p~/~:~NaN~Infinity~٣", 6),
        Arbitraries.longs().map(String::valueOf),
        Arbitraries.integers().map(String::valueOf),
        Arbitraries.bigDecimals().ofScale(3).map(BigDecimal::toPlainString),
        Combinators.combine(joined("0~1~3~7~9", 10), joined("0~2~5~8~9", 12))
            .as((a, b) -> a + "." + b),
        doubles().map(String::valueOf));
  }

  /** Whether Pig made an int or a long of a numeral that is NaN or out of range. */
  static boolean isClamped(String numeral, @Nullable Object parsed) {
    String digits = numeral.trim().replaceFirst("[lL]$", "");
    if (!(parsed instanceof Integer || parsed instanceof Long)
        || digits.matches("(?U)[-+]?\\d{1,9}")) {
      return false;
    }
    double whole = ((Number) parsed).doubleValue();
    return !digits.equals(parsed.toString())
        && (!(Math.abs(Double.parseDouble(digits) - whole) < 1) || whole == 0x1p63);
  }

  static Arbitrary<Double> doubles() {
    return Arbitraries.oneOf(
        Arbitraries.longs()
            .withDistribution(net.jqwik.api.RandomDistribution.uniform())
            .map(Double::longBitsToDouble),
        Combinators.combine(
                Arbitraries.longs().between(-(1L << 50), 1L << 50),
                Arbitraries.integers().between(0, 12))
            .as((digits, decimals) -> BigDecimal.valueOf(digits, decimals).doubleValue()),
        Arbitraries.of(
            0.0, -0.0, 0.5, -0.5, 2.5, 1e7, 1e-3, 2e-3, Double.NaN, Double.POSITIVE_INFINITY));
  }

  static Arbitrary<DateTime> dateTimes() {
    // Many fall near the day on which New York's clocks went forward in 2021.
    Arbitrary<Long> millis =
        Arbitraries.oneOf(
            Arbitraries.longs().between(-4_000_000_000_000L, 4_000_000_000_000L),
            Arbitraries.longs()
                .between(-100, 100)
                .map(step -> 1_615_705_200_000L + step * 1_800_000));
    return Combinators.combine(millis, Arbitraries.of(ZONES).map(DateTimeZone::forID))
        .as((Long instant, DateTimeZone zone) -> new DateTime((long) instant, zone));
  }

  /** Datetimes printed by a pattern, some with one character changed. */
  static Arbitrary<String> dateTexts(String pattern) {
    Arbitrary<String> sound = dateTimes().map(time -> time.toString(pattern));
    return Arbitraries.oneOf(
        sound,
        Combinators.combine(
                sound,
                Arbitraries.integers().between(0, 30),
                Arbitraries.of("", "0", "2", "3", "9", "t", "-", " "))
            .as(
                (text, at, change) ->
                    new StringBuilder(text)
                        .replace(at % text.length(), at % text.length() + 1, change)
                        .toString()));
  }

  static Arbitrary<?> of(Type type) {
    if (type instanceof TupleType tuple) {
      int width = tuple.schema() == null ? 2 : tuple.schema().size();
      return rows(IntStream.range(0, width)
              .<Arbitrary<?>>mapToObj(i -> orNull(of(tuple.fieldType(i))))
              .toList())
          .map(TupleFactory.getInstance()::newTuple);
    } else if (type instanceof BagType bag) {
      return bags(of(bag.element()));
    } else if (type instanceof MapType map) {
      return Arbitraries.maps(joined("a~b~é", 2), orNull(of(map.value()))).ofMaxSize(3);
    }
    return switch ((ScalarType) type) {
      case BOOLEAN -> Arbitraries.of(true, false);
      case INT -> Arbitraries.oneOf(Arbitraries.integers().between(-2, 12), Arbitraries.integers());
      case LONG -> Arbitraries.oneOf(Arbitraries.longs().between(-2, 12), Arbitraries.longs());
      case FLOAT -> doubles().map(Double::floatValue);
      case DOUBLE -> doubles();
      case STRING -> strings(12);
      case UNTYPED -> bytes(strings(6));
      case DATETIME -> dateTimes();
      case BIG_INTEGER -> Arbitraries.bigIntegers();
      case BIG_DECIMAL -> Arbitraries.bigDecimals().ofScale(3).map(BigDecimal::stripTrailingZeros);
    };
  }

  static Arbitrary<?> bags(Arbitrary<?> tuples) {
    return tuples
        .map(org.apache.pig.data.Tuple.class::cast)
        .list()
        .ofMaxSize(5)
        .map(org.apache.pig.data.NonSpillableDataBag::new);
  }

  static Arbitrary<?> orNull(Arbitrary<?> values) {
    return values.injectNull(0.1);
  }

  static Arbitrary<List<Object>> rows(List<Arbitrary<?>> fields) {
    return Combinators.combine(fields.stream().map(Arbitrary::asGeneric).toList())
        .as(ArrayList::new);
  }

  static TupleType tuple(Type... fields) {
    return new TupleType(
        new Schema(
            IntStream.range(0, fields.length)
                .mapToObj(i -> new Field("f" + i, fields[i]))
                .toList()));
  }
}
