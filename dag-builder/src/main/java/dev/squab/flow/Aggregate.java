package dev.squab.flow;

import dev.squab.builtin.Aggregates;
import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.function.AggregateFunction;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.value.Tuple;
import java.io.Serializable;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A field that {@link Groups#aggregate} computes for each group. Those over one field skip its
 * nulls, give null if nothing is left, and are named after the field until {@link #as} renames
 * them.
 */
public final class Aggregate {
  final String name;
  private final Function<Scope, AggregateCall> resolver;

  private Aggregate(String name, Function<Scope, AggregateCall> resolver) {
    this.name = name;
    this.resolver = resolver;
  }

  /** The number of rows, as a Long named {@code count}. */
  public static Aggregate count() {
    return new Aggregate(
        "count", scope -> new AggregateCall(Aggregates.countRows(), List.of(), scope.origin()));
  }

  /** The sum: a Long for Integers, and a Double for Floats. */
  public static Aggregate sum(String field) {
    return over(field, (scope, value) -> Aggregates.sum(numberType(scope, value)));
  }

  /** The mean: a Double, or for big numbers a BigDecimal. */
  public static Aggregate average(String field) {
    return over(field, (scope, value) -> Aggregates.average(numberType(scope, value)));
  }

  /** The lowest value. */
  public static Aggregate min(String field) {
    return over(field, (scope, value) -> Aggregates.min(orderedType(scope, value)));
  }

  /** The highest value. */
  public static Aggregate max(String field) {
    return over(field, (scope, value) -> Aggregates.max(orderedType(scope, value)));
  }

  /** A field's values, combined two at a time. */
  public static <T extends Serializable> Aggregate reduce(
      String field, Class<T> type, Reducer<T> reducer) {
    Aggregate reduction = of(field, type, new Reduction<>(type, reducer), field);
    return new Aggregate(
        field,
        scope -> {
          scope.expect(scope.fields().column(field), Types.of(type));
          return reduction.in(scope);
        });
  }

  /** Your own aggregator, whose rows have only the given fields, nulls included. */
  public static <R> Aggregate of(
      String name, Class<R> type, Aggregator<?, R> aggregator, String... fields) {
    Caller.requireSerializable(aggregator);
    Type result = Types.of(type);
    List<String> names = List.of(fields);
    return new Aggregate(
        name,
        scope ->
            new AggregateCall(
                new UserAggregate(name, result, scope.fields().select(names), aggregator),
                scope.fields().columns(names),
                scope.origin()));
  }

  /** The same under another name. */
  public Aggregate as(String otherName) {
    return new Aggregate(otherName, resolver);
  }

  /** The same over only the rows for which a condition is true. */
  public Aggregate where(Term condition) {
    return new Aggregate(
        name,
        scope -> {
          AggregateCall call = in(scope);
          Expression test = condition.condition(scope);
          Expression filter =
              call.filter().equals(Literal.TRUE) ? test : Logical.and(call.filter(), test);
          return new AggregateCall(call.function(), call.arguments(), filter, call.origin());
        });
  }

  AggregateCall in(Scope scope) {
    return resolver.apply(scope);
  }

  private static Aggregate over(
      String field, BiFunction<Scope, Expression, AggregateFunction> function) {
    return new Aggregate(
        field,
        scope -> {
          Expression value = scope.fields().column(field);
          return new AggregateCall(function.apply(scope, value), List.of(value), scope.origin());
        });
  }

  private static ScalarType numberType(Scope scope, Expression value) {
    return (ScalarType) scope.expectNumber(value).type();
  }

  private static ScalarType orderedType(Scope scope, Expression value) {
    if (value.type() instanceof ScalarType type && type != ScalarType.UNTYPED) {
      return type;
    }
    throw scope.mismatch("a field of type " + Types.name(value.type()) + " has no order");
  }

  /** Its state is the value so far, in a tuple that is empty until there is one. */
  private record Reduction<T>(Class<T> type, Reducer<T> reducer) implements Aggregator<Tuple, T> {
    @Override
    public Tuple start() {
      return Tuple.of();
    }

    @Override
    public Tuple add(Tuple state, Row row) {
      return merge(state, row.tuple());
    }

    @Override
    public Tuple merge(Tuple left, Tuple right) {
      T first = finish(left);
      T second = finish(right);
      return first == null
          ? right
          : second == null ? left : Tuple.of(reducer.reduce(first, second));
    }

    @Override
    public @Nullable T finish(Tuple state) {
      return type.cast(state.get(0));
    }
  }
}
