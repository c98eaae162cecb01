package dev.squab.expression;

import dev.squab.type.Type;
import java.util.List;

/** One of two values, or null when the condition is null. Each branch sees only its own rows. */
public record Conditional(
    Expression condition, Expression whenTrue, Expression whenFalse, Type type)
    implements Expression {
  @Override
  public List<Expression> children() {
    return List.of(condition, whenTrue, whenFalse);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Conditional(children.get(0), children.get(1), children.get(2), type);
  }
}
