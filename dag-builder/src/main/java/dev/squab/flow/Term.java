package dev.squab.flow;

import dev.squab.builtin.Arithmetic;
import dev.squab.builtin.Comparisons;
import dev.squab.builtin.Maths;
import dev.squab.builtin.Regexes;
import dev.squab.builtin.StringFunction;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expression over a row's fields, such as {@code field("price").times(field("quantity"))}. It is
 * checked by the step that uses it. Terms run on whole columns and the optimizer sees into them, so
 * prefer them to lambdas.
 *
 * <p>An operand is a term or a constant. Numbers of two types meet in the wider one. A null operand
 * gives null, as in SQL.
 */
public final class Term {
  private final Function<Scope, Expression> resolver;

  private Term(Function<Scope, Expression> resolver) {
    this.resolver = resolver;
  }

  /** A field of the row. */
  public static Term field(String name) {
    return new Term(scope -> scope.fields().column(name));
  }

  /** A constant, of a class that {@link Fields} allows. */
  public static Term value(Object constant) {
    Type type = Types.of(constant.getClass());
    Literal literal = new Literal(Types.fit(constant, new Field("", type)), type);
    return new Term(scope -> literal);
  }

  /** One of two operands; the second where the condition is false or null. */
  public static Term when(Term condition, Object then, Object otherwise) {
    Term first = of(then);
    Term second = of(otherwise);
    return new Term(
        scope -> {
          Expression yes = first.in(scope);
          Expression no = second.in(scope);
          Type type = scope.commonType(yes, no);
          return new Conditional(
              condition.orElse(false).condition(scope),
              scope.cast(yes, type),
              scope.cast(no, type),
              type);
        });
  }

  /** Any function of {@link dev.squab.builtin}, or your own. Its arguments' types go unchecked. */
  public static Term call(ScalarFunction function, Object... arguments) {
    Caller.requireSerializable(function);
    List<Term> terms = Stream.of(arguments).map(Term::of).toList();
    return new Term(
        scope ->
            scope.call(
                function, terms.stream().map(term -> term.in(scope)).toArray(Expression[]::new)));
  }

  /** The sum. Whole numbers wrap around, as in Java. */
  public Term plus(Object other) {
    return arithmetic(Arithmetic::add, other);
  }

  /** The difference. */
  public Term minus(Object other) {
    return arithmetic(Arithmetic::subtract, other);
  }

  /** The product. */
  public Term times(Object other) {
    return arithmetic(Arithmetic::multiply, other);
  }

  /** The quotient, which for whole numbers is whole. Dividing by zero gives null and a warning. */
  public Term dividedBy(Object other) {
    return arithmetic(Arithmetic::divide, other);
  }

  /** The remainder, as Java's {@code %}; of BigIntegers, as {@link java.math.BigInteger#mod}. */
  public Term remainder(Object other) {
    return arithmetic(Arithmetic::remainder, other);
  }

  /** The natural logarithm. */
  public Term log() {
    return call(Maths.Real.LOG, number().cast(Double.class));
  }

  /** {@code ==}. */
  public Term isEqualTo(Object other) {
    return binary(Comparisons::equal, other);
  }

  /** {@code !=}. */
  public Term isNotEqualTo(Object other) {
    return binary(Comparisons::notEqual, other);
  }

  /** {@code <}. */
  public Term isLessThan(Object other) {
    return binary(Comparisons::less, other);
  }

  /** {@code <=}. */
  public Term isAtMost(Object other) {
    return binary(Comparisons::lessOrEqual, other);
  }

  /** {@code >}. */
  public Term isGreaterThan(Object other) {
    return binary(Comparisons::greater, other);
  }

  /** {@code >=}. */
  public Term isAtLeast(Object other) {
    return binary(Comparisons::greaterOrEqual, other);
  }

  /** Whether this is null. */
  public Term isNull() {
    return new Term(scope -> scope.call(Comparisons.isNull(), in(scope)));
  }

  /** Whether this is not null. */
  public Term isNotNull() {
    return isNull().not();
  }

  /** Both conditions. */
  public Term and(Term other) {
    return new Term(scope -> Logical.and(condition(scope), other.condition(scope)));
  }

  /** Either condition. */
  public Term or(Term other) {
    return new Term(scope -> Logical.or(condition(scope), other.condition(scope)));
  }

  /** The opposite condition. */
  public Term not() {
    return new Term(scope -> scope.call(Comparisons.not(), condition(scope)));
  }

  /** This, or the operand where this is null. */
  public Term orElse(Object other) {
    Term fallback = of(other);
    return new Term(scope -> scope.either(in(scope), fallback.in(scope)));
  }

  /** This in another type. What does not convert gives null and a warning; fractions are cut. */
  public Term cast(Class<?> type) {
    Type target = Types.of(type);
    return new Term(scope -> scope.cast(in(scope), target));
  }

  /** A string in lower case. */
  public Term lower() {
    return ofString(StringFunction.LOWER);
  }

  /** A string in upper case. */
  public Term upper() {
    return ofString(StringFunction.UPPER);
  }

  /** As {@link String#trim}. */
  public Term trim() {
    return ofString(StringFunction.TRIM);
  }

  /** A string's length, as a Long. */
  public Term length() {
    return ofString(StringFunction.LENGTH);
  }

  /** A string, followed by the operand as text. */
  public Term concat(Object other) {
    return ofString(StringFunction.CONCAT, of(other).cast(String.class));
  }

  /** As {@link String#matches}. */
  public Term matches(String regex) {
    return ofString(Regexes.matches(false), value(checked(regex)));
  }

  /** A group of the first match in a string, or null. */
  public Term extract(String regex, int group) {
    return ofString(Regexes.extract(checked(regex), group, false));
  }

  /** As {@link String#replaceAll}. */
  public Term replace(String regex, String replacement) {
    return ofString(Regexes.replace(checked(regex), replacement));
  }

  /** A bag of a string's pieces. */
  Term split(String regex) {
    return ofString(Regexes.splitToBag(checked(regex), 0));
  }

  Expression in(Scope scope) {
    return resolver.apply(scope);
  }

  Expression condition(Scope scope) {
    return scope.expect(in(scope), ScalarType.BOOLEAN);
  }

  private static Term of(@Nullable Object operand) {
    if (operand == null) {
      throw Caller.mistake("an operand cannot be null; test for null with isNull()");
    }
    return operand instanceof Term term ? term : value(operand);
  }

  private static String checked(String regex) {
    try {
      return Pattern.compile(regex).pattern();
    } catch (PatternSyntaxException e) {
      throw Caller.mistake(
          SquabException.quote(regex) + " is not a regular expression: " + e.getDescription());
    }
  }

  private Term ofString(ScalarFunction function, Term... more) {
    Term string = new Term(scope -> scope.expect(in(scope), ScalarType.STRING));
    return call(function, Stream.concat(Stream.of(string), Stream.of(more)).toArray());
  }

  private Term arithmetic(Function<ScalarType, ScalarFunction> operator, Object other) {
    return number().binary(type -> operator.apply((ScalarType) type), other);
  }

  private Term number() {
    return new Term(scope -> scope.expectNumber(in(scope)));
  }

  private Term binary(Function<Type, ScalarFunction> operator, Object other) {
    Term operand = of(other);
    return new Term(
        scope -> {
          Expression left = in(scope);
          Expression right = operand.in(scope);
          Type type = scope.commonType(left, right);
          return scope.call(operator.apply(type), scope.cast(left, type), scope.cast(right, type));
        });
  }
}
