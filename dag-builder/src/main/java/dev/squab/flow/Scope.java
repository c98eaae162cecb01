package dev.squab.flow;

import dev.squab.builtin.Casts;
import dev.squab.builtin.Comparisons;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.dag.Descriptions;
import dev.squab.plan.PlanBuilder;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import dev.squab.type.Type;

/** The fields that one step of a flow can see, and the checks of what it does with them. */
record Scope(Fields fields, Origin origin) {
  PlanBuilder builder() {
    return PlanBuilder.at(origin);
  }

  Expression call(ScalarFunction function, Expression... arguments) {
    return builder().call(function, arguments);
  }

  Expression expect(Expression value, Type type) {
    if (!value.type().equals(type)) {
      throw mismatch(describe(value) + " is not of type " + Types.name(type));
    }
    return value;
  }

  Expression expectNumber(Expression value) {
    if (!Types.isNumber(value.type())) {
      throw mismatch(describe(value) + " is not a number");
    }
    return value;
  }

  Type commonType(Expression left, Expression right) {
    return Types.common(left.type(), right.type())
        .orElseThrow(() -> mismatch(describe(left) + " does not go with " + describe(right)));
  }

  Expression cast(Expression value, Type type) {
    return value.type().equals(type) ? value : cast(value, type, words(value));
  }

  /** The subject names the value in warnings. */
  Expression cast(Expression value, Type type, String subject) {
    return value.type().equals(type) ? value : call(Casts.to(type, subject), value);
  }

  /** The first value, or where that is null the second. */
  Expression either(Expression first, Expression second) {
    Type type = commonType(first, second);
    // The first value appears twice, so a chain that grew on that side would double at each link.
    if (first.type().equals(type)
        && first instanceof Conditional earlier
        && earlier.condition().equals(call(Comparisons.isNull(), earlier.whenFalse()))) {
      return new Conditional(
          earlier.condition(), either(earlier.whenTrue(), second), earlier.whenFalse(), type);
    }
    return new Conditional(
        call(Comparisons.isNull(), first), cast(second, type), cast(first, type), type);
  }

  SquabException mismatch(String problem) {
    return new SquabException(origin, problem + "; the fields are " + fields, null);
  }

  private String describe(Expression value) {
    return "the " + Types.name(value.type()) + " " + words(value);
  }

  private String words(Expression value) {
    return Descriptions.expression(value, fields.schema());
  }
}
