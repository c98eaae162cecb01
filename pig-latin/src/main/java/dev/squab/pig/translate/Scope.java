package dev.squab.pig.translate;

import dev.squab.expression.Expression;
import dev.squab.type.Type;

/** What the expressions of one operator can read. */
interface Scope {
  Row row();

  /** A field of the only row of another relation. */
  Expression scalar(Relation relation, int field, Type type);

  /** What is certain of a value that is computed in this scope. */
  Shape shapeOf(Expression value);
}
