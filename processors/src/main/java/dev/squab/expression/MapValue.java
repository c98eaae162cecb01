package dev.squab.expression;

import dev.squab.type.Type;
import java.util.List;

/** A map's value: null when the map is null or lacks the key. */
public record MapValue(Expression map, String key, Type type) implements Expression {
  @Override
  public List<Expression> children() {
    return List.of(map);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new MapValue(children.get(0), key, type);
  }
}
