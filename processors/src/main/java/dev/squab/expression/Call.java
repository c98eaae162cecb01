package dev.squab.expression;

import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.Origin;
import dev.squab.type.Type;
import java.util.List;

/** A function of its arguments. Operators and casts are functions too. */
public record Call(ScalarFunction function, List<Expression> arguments, Origin origin)
    implements Expression {
  public Call {
    arguments = List.copyOf(arguments);
  }

  @Override
  public Type type() {
    return function.type();
  }

  @Override
  public List<Expression> children() {
    return arguments;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Call(function, children, origin);
  }

  @Override
  public Purity purity() {
    return function.purity().and(Expression.purityOf(arguments));
  }
}
