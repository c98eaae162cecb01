package dev.squab.expression;

import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import java.util.List;
import java.util.stream.IntStream;

/** A tuple of the given values. */
public record MakeTuple(List<Expression> fields, TupleType type) implements Expression {
  public MakeTuple {
    fields = List.copyOf(fields);
  }

  /** A tuple whose fields are named by position. */
  public static MakeTuple of(List<Expression> fields) {
    List<Field> named =
        IntStream.range(0, fields.size())
            .mapToObj(i -> new Field("$" + i, fields.get(i).type()))
            .toList();
    return new MakeTuple(fields, new TupleType(new Schema(named)));
  }

  @Override
  public List<Expression> children() {
    return fields;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new MakeTuple(children, type);
  }
}
