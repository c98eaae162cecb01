package dev.squab.pig.translate;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The scope of a bag's elements, which captures scalars from the scope around it. */
final class BagScope implements Scope {
  private final Statement statement;
  private final Scope outer;
  private final Expression bag;
  private final List<Expression> captures = new ArrayList<>();

  BagScope(Statement statement, Scope outer, Expression bag) {
    this.statement = statement;
    this.outer = outer;
    this.bag = bag;
  }

  /** Makes a value of the outer scope readable here. */
  Expression capture(Expression value) {
    if (!captures.contains(value)) {
      captures.add(value);
    }
    return new Column(1 + captures.indexOf(value), value.type());
  }

  /** The bag after a step whose expressions were made in this scope. */
  Expression apply(BagStep step) {
    return new BagExpression(bag, captures, step, statement.origin());
  }

  @Override
  public Row row() {
    return new Row.Packed(BagExpression.elementOf(bag));
  }

  @Override
  public Expression scalar(Relation relation, int field, Type type) {
    return capture(outer.scalar(relation, field, type));
  }

  @Override
  public Shape shapeOf(Expression value) {
    return statement.shapes().of(value, null);
  }
}
