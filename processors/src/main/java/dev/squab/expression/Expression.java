package dev.squab.expression;

import dev.squab.function.Purity;
import dev.squab.type.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** An immutable, typed computation of one value from one row. */
public sealed interface Expression extends Serializable
    permits Column,
        Literal,
        Call,
        Conditional,
        Logical,
        MakeTuple,
        TupleField,
        MapValue,
        BagExpression {
  Type type();

  /** The operands that are computed from the same row. */
  List<Expression> children();

  /** This expression with other operands, as many as {@link #children} gave. */
  Expression withChildren(List<Expression> children);

  /** Rebuilds the tree from the leaves up. It does not enter what is computed per bag element. */
  default Expression rewrite(UnaryOperator<Expression> rule) {
    List<Expression> children = children();
    List<Expression> rewritten = new ArrayList<>(children.size());
    for (Expression child : children) {
      rewritten.add(child.rewrite(rule));
    }
    return rule.apply(children.isEmpty() ? this : withChildren(rewritten));
  }

  /** The indexes of the columns that this expression reads. */
  default BitSet columns() {
    BitSet read = new BitSet();
    children().forEach(child -> read.or(child.columns()));
    return read;
  }

  /** The least that may be assumed of any function in this expression. */
  default Purity purity() {
    return purityOf(children());
  }

  static Purity purityOf(List<Expression> expressions) {
    Purity least = Purity.TOTAL;
    for (Expression expression : expressions) {
      least = least.and(expression.purity());
    }
    return least;
  }
}
