package dev.squab.pig.builtin;

import dev.squab.builtin.Aggregates;
import dev.squab.builtin.Casts;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Expression;
import dev.squab.expression.TupleField;
import dev.squab.function.AggregateFunction;
import dev.squab.type.BagType;
import dev.squab.type.ScalarType;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pig's functions of a bag that need no bag. Like Pig's, they look at each tuple's first field. */
final class NativeAggregates {
  private static final Pattern TYPED =
      Pattern.compile(
          "(Int|Long|Float|Double|BigInteger|BigDecimal|String|DateTime)(Sum|Avg|Min|Max)");

  private NativeAggregates() {}

  static @Nullable Expression call(Use use) {
    if (!use.takesOne(BagType.class)) {
      return null;
    }
    Expression first = TupleField.of(BagExpression.elementOf(use.first()), 0);
    return switch (use.name()) {
      case "COUNT" -> reduce(use, Aggregates.count(), first);
      case "COUNT_STAR", "BagSize" -> reduce(use, Aggregates.countRows());
      case "IsEmpty" -> use.isZero(reduce(use, Aggregates.countRows()));
      case "SUM", "AVG", "MIN", "MAX" ->
          reduce(
              use,
              function(use.name(), ScalarType.DOUBLE),
              use.call(Casts.to(ScalarType.DOUBLE, use.name()), first));
      default -> {
        Matcher typed = TYPED.matcher(use.name());
        yield typed.matches()
            ? reduce(use, function(typed.group(2), type(typed.group(1))), first)
            : null;
      }
    };
  }

  private static Expression reduce(Use use, AggregateFunction function, Expression... arguments) {
    return new BagExpression(
        use.first(), List.of(), new BagStep.Reduce(function, List.of(arguments)), use.origin());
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
