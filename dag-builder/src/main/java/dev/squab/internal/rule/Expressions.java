package dev.squab.internal.rule;

import dev.squab.expression.BagExpression;
import dev.squab.expression.Column;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.expression.TupleField;
import dev.squab.function.Purity;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What rules ask of expressions, and do with them. */
final class Expressions {
  private Expressions() {}

  /** Replaces each column with the expression at its index. */
  static Expression inline(Expression expression, List<Expression> columns) {
    return expression.rewrite(
        part -> part instanceof Column column ? columns.get(column.index()) : part);
  }

  /** Points each column at a new index. */
  static Expression remap(Expression expression, IntUnaryOperator newIndex) {
    return expression.rewrite(
        part ->
            part instanceof Column column
                ? new Column(newIndex.applyAsInt(column.index()), column.type())
                : part);
  }

  /** Whether computing it only rearranges vectors, so that doing so twice costs nothing. */
  static boolean isFree(Expression expression) {
    return expression instanceof Column
        || expression instanceof Literal
        || (expression instanceof TupleField field && isFree(field.tuple()));
  }

  /** Whether it computes something that can fail on the elements of a bag. */
  static boolean mayFailOnElements(Expression expression) {
    return (expression instanceof BagExpression bag
            && Expression.purityOf(bag.step().expressions()) != Purity.TOTAL)
        || expression.children().stream().anyMatch(Expressions::mayFailOnElements);
  }

  /** The parts that are computed only on some of the rows. */
  static Stream<Expression> branches(Expression expression) {
    List<Expression> children = expression.children();
    return expression instanceof Conditional || expression instanceof Logical
        ? Stream.concat(branches(children.get(0)), children.stream().skip(1))
        : children.stream().flatMap(Expressions::branches);
  }

  static List<Expression> conjuncts(Expression condition) {
    return condition instanceof Logical logical && logical.connective() == Logical.Connective.AND
        ? logical.operands()
        : List.of(condition);
  }

  static Expression and(List<Expression> conditions) {
    return switch (conditions.size()) {
      case 0 -> Literal.TRUE;
      case 1 -> conditions.get(0);
      default -> new Logical(Logical.Connective.AND, conditions);
    };
  }
}
