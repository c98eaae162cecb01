package dev.squab.pig.builtin;

import dev.squab.builtin.Aggregates;
import dev.squab.builtin.Casts;
import dev.squab.builtin.Comparisons;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.TupleField;
import dev.squab.function.AggregateFunction;
import dev.squab.task.Origin;
import dev.squab.type.ScalarType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pig's functions of a bag that need no bag. Like Pig's, they look at each tuple's first field. */
final class NativeAggregates {
  private static final Pattern TYPED =
      Pattern.compile(
          "(Int|Long|Float|Double|BigInteger|BigDecimal|String|DateTime)(Sum|Avg|Min|Max)");

  private NativeAggregates() {}

  static Optional<Expression> call(String name, Expression bag, Origin origin) {
    Expression first = TupleField.of(BagExpression.elementOf(bag), 0);
    return switch (name) {
      case "COUNT" -> Optional.of(reduce(bag, Aggregates.count(), List.of(first), origin));
      case "COUNT_STAR", "BagSize" ->
          Optional.of(reduce(bag, Aggregates.countRows(), List.of(), origin));
      case "IsEmpty" -> {
        List<Expression> operands =
            List.of(
                reduce(bag, Aggregates.countRows(), List.of(), origin),
                new Literal(0L, ScalarType.LONG));
        yield Optional.of(new Call(Comparisons.equal(ScalarType.LONG), operands, origin));
      }
      case "SUM", "AVG", "MIN", "MAX" -> {
        Expression number = new Call(Casts.to(ScalarType.DOUBLE, name), List.of(first), origin);
        yield Optional.of(reduce(bag, function(name, ScalarType.DOUBLE), List.of(number), origin));
      }
      default -> {
        Matcher typed = TYPED.matcher(name);
        yield typed.matches()
            ? Optional.of(
                reduce(bag, function(typed.group(2), type(typed.group(1))), List.of(first), origin))
            : Optional.empty();
      }
    };
  }

  private static Expression reduce(
      Expression bag, AggregateFunction function, List<Expression> arguments, Origin origin) {
    return new BagExpression(bag, List.of(), new BagStep.Reduce(function, arguments), origin);
  }

  private static AggregateFunction function(String name, ScalarType type) {
    return switch (name.toUpperCase(Locale.ROOT)) {
      case "SUM" -> Aggregates.sum(type);
      case "AVG" -> Aggregates.average(type);
      case "MIN" -> Aggregates.min(type);
      default -> Aggregates.max(type);
    };
  }

  private static ScalarType type(String prefix) {
    return ScalarType.valueOf(prefix.replace("Big", "Big_").toUpperCase(Locale.ROOT));
  }
}
