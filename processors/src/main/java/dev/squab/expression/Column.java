package dev.squab.expression;

import dev.squab.type.Type;
import java.util.BitSet;
import java.util.List;

/** A column of the row. */
public record Column(int index, Type type) implements Expression {
  @Override
  public List<Expression> children() {
    return List.of();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return this;
  }

  @Override
  public BitSet columns() {
    BitSet read = new BitSet();
    read.set(index);
    return read;
  }
}
