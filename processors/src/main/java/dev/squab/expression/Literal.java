package dev.squab.expression;

import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant, which must be serializable. */
public record Literal(@Nullable Object value, Type type) implements Expression {
  public static final Literal TRUE = new Literal(true, ScalarType.BOOLEAN);

  @Override
  public List<Expression> children() {
    return List.of();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return this;
  }
}
