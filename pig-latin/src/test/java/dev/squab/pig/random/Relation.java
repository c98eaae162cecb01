package dev.squab.pig.random;

import java.util.List;

/**
 * An alias of a script being generated.
 *
 * @param declared whether Pig knows the columns; otherwise rows may have any width
 * @param rows a rough bound, which keeps joins and crosses small
 */
record Relation(String alias, List<Shape> columns, boolean declared, int rows) {
  List<Term> terms() {
    return Shape.terms("", columns);
  }

  @Override
  public String toString() {
    return alias;
  }
}
