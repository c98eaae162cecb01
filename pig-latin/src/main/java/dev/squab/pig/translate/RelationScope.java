package dev.squab.pig.translate;

import dev.squab.expression.Expression;
import dev.squab.plan.Node;
import dev.squab.type.Type;
import java.util.HashMap;
import java.util.Map;

/** The scope of a relation's rows, to which scalars are attached as they are asked for. */
final class RelationScope implements Scope {
  private final Statement statement;
  private final Row row;
  private final Map<Relation, Row> scalars = new HashMap<>();
  private Node node;

  RelationScope(Statement statement, Relation relation) {
    this.statement = statement;
    this.row = relation.row();
    this.node = relation.node();
  }

  /** The node that the expressions so far read: the relation's columns, then those of scalars. */
  Node node() {
    return node;
  }

  @Override
  public Row row() {
    return row;
  }

  @Override
  public Expression scalar(Relation relation, int field, Type type) {
    return scalars.computeIfAbsent(relation, this::attach).field(field, type);
  }

  @Override
  public Shape shapeOf(Expression value) {
    return statement.shapes().of(value, node);
  }

  private Row attach(Relation scalar) {
    int start = node.schema().size();
    node = statement.builder().attachScalar(node, scalar.node());
    return scalar.row(node, start);
  }
}
