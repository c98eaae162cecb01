package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.BIG_DECIMAL;
import static dev.squab.type.ScalarType.BIG_INTEGER;
import static dev.squab.type.ScalarType.BOOLEAN;
import static dev.squab.type.ScalarType.DOUBLE;
import static dev.squab.type.ScalarType.FLOAT;
import static dev.squab.type.ScalarType.INT;
import static dev.squab.type.ScalarType.LONG;
import static dev.squab.type.ScalarType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.builtin.Arithmetic;
import dev.squab.builtin.Casts;
import dev.squab.builtin.Comparisons;
import dev.squab.builtin.Regexes;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.ScalarFunction;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.task.Origin;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Add;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.BinaryExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ComparisonOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ConstantExpression;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Divide;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.EqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.GTOrEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.GreaterThanExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.LTOrEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.LessThanExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Mod;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Multiply;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.NotEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POCast;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.PORegexp;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Subtract;
import org.apache.pig.impl.plan.OperatorKey;
import org.jspecify.annotations.Nullable;

/** Each operator gives what Pig's does, and null where that fails. */
@PropertyDefaults(tries = 600, edgeCases = EdgeCasesMode.NONE)
class OperatorsTest {
  private static final OperatorKey KEY = new OperatorKey("test", 1);

  record Operands(ScalarType type, List<List<Object>> rows) {
    Vector column(int index) {
      return Kernels.column(rows.stream().map(row -> row.get(index)).toList());
    }
  }

  @Property(seed = "1", tries = 200)
  void arithmetic(@ForAll("numbers") Operands operands) throws IOException {
    ScalarType type = operands.type();
    check(Arithmetic.add(type), new Add(KEY), operands);
    check(Arithmetic.subtract(type), new Subtract(KEY), operands);
    check(Arithmetic.multiply(type), new Multiply(KEY), operands);
    check(Arithmetic.divide(type), new Divide(KEY), operands);
    if (type == INT || type == LONG) {
      check(Arithmetic.remainder(type), new Mod(KEY), operands);
    }
  }

  @Property(seed = "1", tries = 200)
  void comparisons(@ForAll("scalars") Operands operands) throws IOException {
    ScalarType type = operands.type();
    check(Comparisons.equal(type), new EqualToExpr(KEY), operands);
    check(Comparisons.notEqual(type), new NotEqualToExpr(KEY), operands);
    if (type != BOOLEAN) {
      check(Comparisons.less(type), new LessThanExpr(KEY), operands);
      check(Comparisons.lessOrEqual(type), new LTOrEqualToExpr(KEY), operands);
      check(Comparisons.greater(type), new GreaterThanExpr(KEY), operands);
      check(Comparisons.greaterOrEqual(type), new GTOrEqualToExpr(KEY), operands);
    }
  }

  @Property(seed = "1")
  void casts(@ForAll("castable") Operands operands, @ForAll("targets") ScalarType target)
      throws IOException {
    Vector results = new Kernels().apply(Casts.to(target, "column"), operands.column(0));
    for (int row = 0; row < results.size(); row++) {
      Object value = operands.rows().get(row).get(0);
      POCast cast = new POCast(KEY);
      cast.setInputs(List.of(constant(value, operands.type())));
      Object expected = run(cast, target);
      assertThat(Kernels.describe(results.get(row)))
          .as("(%s) %s", target, Kernels.describePig(value))
          .isEqualTo(
              Kernels.describePig(
                  value instanceof String text && Samples.isClamped(text, expected)
                      ? null
                      : expected));
    }
  }

  @Property(seed = "1", tries = 400)
  void matches(@ForAll("patterns") String regex, @ForAll boolean dotAll, @ForAll Random random)
      throws IOException {
    String[] pieces = "a a a b b B 1 . \n é € \u2028 😀".split(" ");
    List<String> texts =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(6), 0, pieces.length)
                        .mapToObj(i -> pieces[i])
                        .collect(Collectors.joining()))
            .limit(200)
            .toList();
    checkMatches(regex, dotAll, texts);
  }

  private static void checkMatches(String regex, boolean dotAll, List<String> texts)
      throws IOException {
    Pattern pattern = Pattern.compile(regex, dotAll ? Pattern.DOTALL : 0);

    Vector results =
        new Kernels()
            .apply(
                Regexes.matches(dotAll),
                Kernels.column(texts),
                Vectors.repeat(Vectors.of(regex), 0, texts.size()));

    assertThat(
            IntStream.range(0, texts.size())
                .filter(row -> Boolean.TRUE.equals(results.get(row)))
                .mapToObj(texts::get)
                .toList())
        .isEqualTo(texts.stream().filter(pattern.asMatchPredicate()).toList());
  }

  @Example
  void aConstantPatternIsReadInPigsDialect() throws IOException {
    String patterns =
        ". .a* .a*? .a{0}+ .\\$? .\\\\?$ .\\d? .\\.? .[^a]? .[a[b]]? .[a]?[b]? .(?:a)? {.*} *.a (a|+b) \\(*";
    for (String regex : patterns.split(" ", -1)) {
      for (String text : List.of("\n", "{a}", "*.a", "+b", "((")) {
        PORegexp pig = new PORegexp(KEY);
        pig.setConstExpr(true);
        pig.setLhs(constant(text, STRING));
        pig.setRhs(constant(regex, STRING));
        Expression matches =
            NativeFunctions.matches(
                new Literal(text, STRING), new Literal(regex, STRING), Origin.UNKNOWN);
        assertThat(new Kernels().evaluate(matches, new Batch(1)).get(0))
            .as("%s on %s", regex, text)
            .isEqualTo(run(pig, BOOLEAN));
      }
    }
  }

  @Example
  void aRepeatedGroupMatchesALongStringOrSaysWhyNot() throws IOException {
    Vector text = Vectors.of("aé".repeat(500_000));
    Kernels kernels = new Kernels();

    assertThat(kernels.apply(Regexes.matches(false), text, Vectors.of("(a|é)*")).get(0))
        .isEqualTo(true);
    assertThatThrownBy(() -> kernels.apply(Regexes.extract("(a|é)*", 1, true), text))
        .hasMessageStartingWith("REGEX_EXTRACT repeats a group too often");
  }

  @Example
  void aPatternWithTooManyStatesStillMatches() throws IOException {
    Random random = new Random(1);
    List<String> texts =
        Stream.generate(() -> Integer.toBinaryString(random.nextInt())).limit(500).toList();
    checkMatches(".*1.{14}", false, texts);
  }

  @Example
  void aBadPatternIsNamed() {
    assertThatThrownBy(
            () -> new Kernels().apply(Regexes.matches(false), Vectors.of("a"), Vectors.of("(a")))
        .hasMessage("'(a' is not a regular expression: Unclosed group");
  }

  @Provide
  Arbitrary<String> patterns() {
    Arbitrary<String> repeats =
        Arbitraries.of("", "", "", "*", "+", "?", "*?", "*+", "{2}", "{0,2}", "{1,}", "{0}");
    Arbitrary<String> atoms =
        Arbitraries.of(
            "a",
            "b",
            ".",
            ".",
            "\\.",
            "\\d",
            "\\W",
            "[ab]",
            "[^a]",
            "[a-z&&[^b]]",
            "é",
            "[€-😀]",
            "\\n");
    Arbitrary<String> bodies =
        Arbitraries.recursive(
            () -> atoms,
            inner ->
                Combinators.combine(
                        Arbitraries.oneOf(atoms, inner), repeats, Arbitraries.of("", "", "", "|"))
                    .as((atom, repeat, bar) -> atom + repeat + bar)
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(3)
                    .map(parts -> "(" + String.join("", parts) + ")"),
            1,
            3);
    return Combinators.combine(
            Arbitraries.of("", "^", "(?i)", ".*"),
            bodies,
            Arbitraries.of("", "$", ".*", "|b$", "$\\n"))
        .as((head, body, tail) -> head + body + tail);
  }

  @Provide
  Arbitrary<Operands> numbers() {
    return operands(INT, LONG, FLOAT, DOUBLE, BIG_INTEGER, BIG_DECIMAL);
  }

  @Provide
  Arbitrary<Operands> scalars() {
    return operands(ScalarType.values());
  }

  @Provide
  Arbitrary<Operands> castable() {
    return Arbitraries.oneOf(numbers(), operands(BOOLEAN), operands(STRING, Samples.numerals()));
  }

  @Provide
  Arbitrary<ScalarType> targets() {
    return Arbitraries.of(BOOLEAN, INT, LONG, FLOAT, DOUBLE, STRING, BIG_INTEGER, BIG_DECIMAL);
  }

  private static Arbitrary<Operands> operands(ScalarType... types) {
    return Arbitraries.of(types).flatMap(type -> operands(type, Samples.of(type)));
  }

  private static Arbitrary<Operands> operands(ScalarType type, Arbitrary<?> values) {
    Arbitrary<?> operand = Samples.orNull(values);
    Arbitrary<List<Object>> twins = operand.map(value -> Arrays.<Object>asList(value, value));
    return Arbitraries.oneOf(Samples.rows(List.of(operand, operand)), twins)
        .list()
        .ofMinSize(1)
        .ofMaxSize(12)
        .map(rows -> new Operands(type, rows));
  }

  private static void check(
      ScalarFunction function, BinaryExpressionOperator pig, Operands operands) throws IOException {
    Vector results = new Kernels().apply(function, operands.column(0), operands.column(1));
    if (pig instanceof ComparisonOperator comparison) {
      comparison.setOperandType(code(operands.type()));
    }
    for (int row = 0; row < results.size(); row++) {
      List<Object> pair = operands.rows().get(row);
      pig.setLhs(constant(pair.get(0), operands.type()));
      pig.setRhs(constant(pair.get(1), operands.type()));
      assertThat(Kernels.describe(results.get(row)))
          .as("%s of %s", function, pair)
          .isEqualTo(Kernels.describePig(run(pig, function.type())));
    }
  }

  private static @Nullable Object run(ExpressionOperator operator, Type type) {
    operator.setResultType(code(type));
    try {
      Result result = operator.getNext(code(type));
      return result.returnStatus == POStatus.STATUS_OK ? result.result : null;
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private static ConstantExpression constant(@Nullable Object value, Type type) {
    ConstantExpression constant = new ConstantExpression(KEY);
    constant.setValue(value);
    constant.setResultType(code(type));
    return constant;
  }

  private static byte code(Type type) {
    return PigTypes.resourceField(type).getType();
  }
}
