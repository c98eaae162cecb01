package dev.squab.pig.translate;

import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import java.util.List;

/**
 * One of Pig's relations as a node.
 *
 * @param packed whether the node's one column holds each row as a tuple
 */
record Relation(Node node, boolean packed) {
  /** The relation of a row that is computed from the node's columns. */
  static Relation of(PlanBuilder builder, Node input, Row row, List<String> names) {
    boolean packed = row instanceof Row.Packed;
    if (row.columns().equals(input.columns())) {
      return new Relation(input, packed);
    }
    return new Relation(
        packed || names.size() != row.columns().size()
            ? builder.project(input, row.columns())
            : builder.project(input, row.columns(), names),
        packed);
  }

  Row row() {
    return row(node, 0);
  }

  /** This relation's row in a node that has its columns from the given one on. */
  Row row(Node wider, int start) {
    return packed
        ? new Row.Packed(wider.column(start))
        : new Row.Fixed(wider.columns().subList(start, start + width()));
  }

  int width() {
    return node.schema().size();
  }

  /** Rows of the same layout, such as some of these. */
  Relation with(Node other) {
    return new Relation(other, packed);
  }
}
