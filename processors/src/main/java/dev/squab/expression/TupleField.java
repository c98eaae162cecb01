package dev.squab.expression;

import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.List;

/** A tuple's field: null when the tuple is null or too short. */
public record TupleField(Expression tuple, int index, Type type) implements Expression {
  /** The field, of the type that the tuple declares for it. */
  public static TupleField of(Expression tuple, int index) {
    Type type =
        tuple.type() instanceof TupleType known ? known.fieldType(index) : ScalarType.UNTYPED;
    return new TupleField(tuple, index, type);
  }

  @Override
  public List<Expression> children() {
    return List.of(tuple);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new TupleField(children.get(0), index, type);
  }
}
