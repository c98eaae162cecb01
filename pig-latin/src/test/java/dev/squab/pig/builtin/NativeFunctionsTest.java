package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.BIG_DECIMAL;
import static dev.squab.type.ScalarType.BIG_INTEGER;
import static dev.squab.type.ScalarType.DATETIME;
import static dev.squab.type.ScalarType.DOUBLE;
import static dev.squab.type.ScalarType.FLOAT;
import static dev.squab.type.ScalarType.INT;
import static dev.squab.type.ScalarType.LONG;
import static dev.squab.type.ScalarType.STRING;
import static dev.squab.type.ScalarType.UNTYPED;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.task.Origin;
import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.Type;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/** Each native function gives what Pig's class does, and null where that fails. */
@PropertyDefaults(tries = 600, edgeCases = EdgeCasesMode.NONE)
class NativeFunctionsTest {
  /** A column of these values, or one of them as a constant. */
  record Argument(Type type, Arbitrary<?> values, boolean constant) {}

  record Trial(FuncSpec function, List<Expression> arguments, List<List<Object>> rows) {}

  @Property(seed = "1")
  void ofStrings(@ForAll("strings") Trial trial) throws IOException {
    check(trial);
  }

  @Property(seed = "1")
  void ofPatterns(@ForAll("patterns") Trial trial) throws IOException {
    check(trial);
  }

  @Property(seed = "1")
  void ofNumbers(@ForAll("numbers") Trial trial) throws IOException {
    check(trial);
  }

  @Property(seed = "1")
  void ofDates(@ForAll("dates") Trial trial) throws IOException {
    check(trial);
  }

  @Property(seed = "1", tries = 200)
  void ofCollections(@ForAll("collections") Trial trial) throws IOException {
    check(trial);
  }

  @Property(seed = "1")
  void ofBags(@ForAll("aggregates") Trial trial) throws IOException {
    check(trial);
  }

  @Example
  void aCubeTooLargeForItsBatchHasTheSameGroups() throws IOException {
    List<Expression> arguments =
        IntStream.range(0, 18).<Expression>mapToObj(i -> new Column(i, INT)).toList();
    Vector[] columns = IntStream.range(0, 18).mapToObj(Vectors::of).toArray(Vector[]::new);
    Expression cube = find(spec("CubeDimensions"), arguments).orElseThrow();

    Bag groups = (Bag) requireNonNull(new Kernels().evaluate(cube, new Batch(1, columns)).get(0));

    assertThat(groups.size()).isEqualTo(1 << 18);
    Iterator<Tuple> tuples = groups.iterator();
    assertThat(
            List.of(tuples.next(), tuples.next(), tuples.next())
                .toString()
                .replace("0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,", ""))
        .isEqualTo("[(15,16,17), (15,16,), (15,,17)]");
  }

  @Example
  void whatAKernelWouldNotMatchIsLeftToPig() {
    Expression text = new Column(0, STRING);
    assertThat(find(spec("STRSPLIT"), List.of(text, text))).isEmpty();
    assertThat(find(spec("STRSPLIT"), List.of(text, new Literal("(", STRING)))).isEmpty();
    assertThat(find(spec("TOKENIZE"), List.of(text, new Literal("é", STRING)))).isEmpty();
    assertThat(find(spec("ToDate2ARGS"), List.of(text, new Literal("qq", STRING)))).isEmpty();
    assertThat(find(spec("LOWER"), List.of(new Column(0, UNTYPED)))).isEmpty();
    assertThat(find(spec("RANDOM('7')"), List.of())).isEmpty();
    assertThat(find(new FuncSpec("com.example.LOWER"), List.of(text))).isEmpty();
  }

  @Provide
  Arbitrary<Trial> strings() {
    Argument text = column(STRING);
    Argument piece = column(STRING, Samples.strings(2));
    return Arbitraries.oneOf(
        trials("LOWER UPPER TRIM StringSize TOKENIZE", text),
        trials("TOKENIZE", text, constants(",", "ab", "")),
        trials("SUBSTRING", text, column(INT), column(INT)),
        trials("INDEXOF STARTSWITH ENDSWITH StringConcat", text, piece),
        trials("INDEXOF", text, piece, column(INT)),
        trials("StringConcat", text, constants("", "-"), text),

        // Of two empty arrays Pig makes one that has no array at all.
        trials(
            "CONCAT",
            column(UNTYPED),
            column(UNTYPED, Samples.bytes(Samples.strings(3).map("a"::concat)))));
  }

  @Provide
  Arbitrary<Trial> patterns() {
    Argument text = column(STRING);
    Argument regex =
        constants(
            ",",
            "ab",
            "\\.",
            "\\t",
            "é",
            "",
            "a*",
            "\\s+",
            ".",
            "\\b",
            "(a)|(b)",
            "^(.)(.*)$",
            "([^,]*),(.*)");
    return Arbitraries.oneOf(
        trials("STRSPLIT STRSPLITTOBAG", text),
        trials("STRSPLIT STRSPLITTOBAG", text, regex, constants(-1, 0, 1, 2, 3)),
        trials("REPLACE", text, regex, constants("", "-", "€", "<$0>", "$1", "\\$", "\\")),
        trials("REGEX_EXTRACT REGEX_EXTRACT('true')", text, regex, constants(0, 1, 2)),
        trials("REGEX_EXTRACT_ALL REGEX_EXTRACT_ALL('false')", text, regex));
  }

  @Provide
  Arbitrary<Trial> numbers() {
    return Arbitraries.oneOf(
        trials("IntAbs", column(INT)),
        trials("LongAbs", column(LONG)),
        trials("FloatAbs FloatRound", column(FLOAT)),
        trials("DoubleAbs DoubleRound CEIL FLOOR", column(DOUBLE)),
        trials("ACOS ASIN ATAN CBRT COS COSH EXP LOG LOG10 SIN SINH SQRT TAN TANH", column(DOUBLE)),
        trials("ABS ROUND", column(UNTYPED, Samples.bytes(Samples.numerals()))));
  }

  @Provide
  Arbitrary<Trial> dates() {
    Argument time = column(DATETIME);
    Arbitrary<String> iso =
        Arbitraries.of(
                "",
                " HH:mm:ss",
                "'T'HH:mm:ss",
                "'T'HH:mm:ss.SSS",
                "'T'HH:mm:ss'Z'",
                "'T'HH:mm:ss.SSSZZ")
            .map(clock -> "yyyy-MM-dd" + clock);
    Arbitrary<String> patterns =
        Arbitraries.oneOf(
            iso, Arbitraries.of("yyyyMMddHHmmss", "dd/MM/yyyy ss", "yyyy-MM", "dd/MMM/yy:HH:mm Z"));
    return Arbitraries.oneOf(
        trials("ToDate", column(LONG, Arbitraries.longs().between(-(1L << 44), 1L << 44))),
        iso.flatMap(pattern -> trials("ToDateISO", column(STRING, Samples.dateTexts(pattern)))),
        patterns.flatMap(
            pattern -> {
              Argument text = column(STRING, Samples.dateTexts(pattern));
              return Arbitraries.oneOf(
                  trials("ToDate2ARGS", text, constants(pattern)),
                  trials(
                      "ToDate3ARGS", text, constants(pattern), constants(Samples.ZONES.toArray())),
                  trials("ToString", time, constants(pattern)));
            }),
        trials("GetYear GetMonth GetDay GetHour GetMinute GetSecond GetMilliSecond", time),
        trials("GetWeek GetWeekYear ToString ToUnixTime ToMilliSeconds", time),
        trials(
            "AddDuration SubtractDuration", time, constants("P1D", "P1Y1M-2W", "PT24H", "pt1.5s")),
        trials(
            "MilliSecondsBetween SecondsBetween MinutesBetween HoursBetween DaysBetween WeeksBetween",
            time,
            time));
  }

  @Provide
  Arbitrary<Trial> collections() {
    Argument pair = column(Samples.tuple(INT, STRING));
    return Arbitraries.oneOf(
        trials("TOTUPLE TOBAG", column(INT), pair, column(STRING)),
        trials("TOBAG", pair, pair),
        trials("KEYSET MapSize IsEmpty", column(MapType.ANY)),
        trials("TOMAP", constants("a", "b"), column(INT), constants("b"), column(STRING)),
        trials("TupleSize", pair),
        trials("SIZE", column(UNTYPED)),
        trials(
            "CubeDimensions CubeDimensions('*') RollupDimensions RollupDimensions('*')",
            column(STRING),
            column(INT),
            column(UNTYPED)));
  }

  @Provide
  Arbitrary<Trial> aggregates() {
    // Quarters add up exactly, in any order.
    Arbitrary<Double> quarters = Arbitraries.integers().between(-99, 99).map(count -> count / 4.0);
    return Arbitraries.oneOf(
        trials(
            "COUNT COUNT_STAR BagSize IsEmpty StringMin StringMax",
            bagOf(STRING, Samples.of(STRING))),
        trials("IntSum IntAvg IntMin IntMax", bagOf(INT, Samples.of(INT))),
        trials("LongSum LongAvg LongMin LongMax", bagOf(LONG, Samples.of(LONG))),
        trials("FloatSum FloatAvg", bagOf(FLOAT, quarters.map(Double::floatValue))),
        trials("FloatMin FloatMax", bagOf(FLOAT, Samples.of(FLOAT))),
        trials("DoubleSum DoubleAvg", bagOf(DOUBLE, quarters)),
        trials("DoubleMin DoubleMax", bagOf(DOUBLE, Samples.of(DOUBLE))),
        trials("SUM AVG MIN MAX", bagOf(UNTYPED, Samples.bytes(quarters.map(String::valueOf)))),
        trials("DateTimeMin DateTimeMax", bagOf(DATETIME, Samples.of(DATETIME))),
        trials(
            "BigIntegerSum BigIntegerAvg BigIntegerMin BigIntegerMax",
            bagOf(BIG_INTEGER, Samples.of(BIG_INTEGER))),
        trials(
            "BigDecimalSum BigDecimalAvg BigDecimalMin BigDecimalMax",
            bagOf(BIG_DECIMAL, Samples.of(BIG_DECIMAL))));
  }

  private static void check(Trial trial) throws IOException {
    EvalFunc<?> pig = (EvalFunc<?>) PigContext.instantiateFuncFromSpec(trial.function());
    pig.setPigLogger((source, message, kind) -> {});
    Expression expression = find(trial.function(), trial.arguments()).orElseThrow();
    Kernels kernels = new Kernels();
    int half = trial.rows().size() / 2;
    // The second batch meets the buffers that the first one left.
    for (List<List<Object>> rows : List.of(trial.rows().subList(0, half), trial.rows())) {
      Vector[] columns = new Vector[trial.arguments().size()];
      Arrays.setAll(columns, i -> Kernels.column(rows.stream().map(row -> row.get(i)).toList()));
      Vector results = kernels.evaluate(expression, new Batch(rows.size(), columns));
      for (int row = 0; row < rows.size(); row++) {
        assertThat(Kernels.describe(results.get(row)))
            .as("%s of %s", trial.function(), rows.get(row))
            .isEqualTo(Kernels.describePig(run(pig, rows.get(row))));
      }
    }
  }

  private static @Nullable Object run(EvalFunc<?> function, List<Object> arguments) {
    try {
      return function.exec(TupleFactory.getInstance().newTuple(arguments));
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private static Arbitrary<Trial> trials(String functions, Argument... arguments) {
    List<Arbitrary<?>> values = Stream.of(arguments).<Arbitrary<?>>map(Argument::values).toList();
    return Combinators.combine(
            Arbitraries.of(functions.split(" ")),
            Samples.rows(values).list().ofMinSize(2).ofMaxSize(12))
        .as(
            (function, rows) -> {
              List<Expression> expressions = new ArrayList<>();
              for (Argument argument : arguments) {
                int index = expressions.size();
                Object first = rows.get(0).get(index);
                if (argument.constant()) {
                  rows.forEach(row -> row.set(index, first));
                }
                expressions.add(
                    argument.constant()
                        ? new Literal(first, argument.type())
                        : new Column(index, argument.type()));
              }
              return new Trial(spec(function), expressions, rows);
            });
  }

  private static Argument column(Type type) {
    return column(type, Samples.of(type));
  }

  private static Argument column(Type type, Arbitrary<?> values) {
    return new Argument(type, Samples.orNull(values), false);
  }

  private static Argument constants(Object... values) {
    return new Argument(values[0] instanceof String ? STRING : INT, Arbitraries.of(values), true);
  }

  private static Argument bagOf(Type type, Arbitrary<?> values) {
    Arbitrary<?> tuples =
        Samples.rows(List.of(Samples.orNull(values))).map(TupleFactory.getInstance()::newTuple);
    return new Argument(new BagType(Samples.tuple(type)), Samples.bags(tuples), false);
  }

  private static FuncSpec spec(String builtin) {
    return new FuncSpec("org.apache.pig.builtin." + builtin);
  }

  private static Optional<Expression> find(FuncSpec function, List<Expression> arguments) {
    return NativeFunctions.call(function, arguments, Origin.UNKNOWN);
  }
}
