package dev.squab.internal.rule;

import dev.squab.expression.BagStep;
import dev.squab.expression.Column;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.TupleField;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a grouping's bags, after steps that can as well be taken row by row ahead of the grouping.
 * Expressions read the input's element as column 0.
 *
 * @param distinctOf if the steps include a DISTINCT, those before it; the rest then read its
 *     elements
 */
record BagChain(
    int input, @Nullable BagChain distinctOf, List<Expression> conditions, Expression element) {
  /** Each use of a computed field copies its expression, so a long chain could grow without end. */
  private static final int MOST_PARTS = 10_000;

  static BagChain of(int input, Type element) {
    return new BagChain(input, null, List.of(), new Column(0, element));
  }

  /** The chain with one more step, if that needs no more than one element at a time. */
  Optional<BagChain> then(BagStep step) {
    if (step instanceof BagStep.Filter filter) {
      List<Expression> all =
          Stream.concat(conditions.stream(), Stream.of(onElement(filter.condition()))).toList();
      return Optional.of(new BagChain(input, distinctOf, all, element));
    } else if (step instanceof BagStep.Project project) {
      return Optional.of(onElement(project.tuple()))
          .filter(tuple -> parts(tuple) <= MOST_PARTS)
          .map(tuple -> new BagChain(input, distinctOf, conditions, tuple));
    } else if (step instanceof BagStep.Distinct && distinctOf == null) {
      return Optional.of(new BagChain(input, this, List.of(), new Column(0, element.type())));
    }
    return Optional.empty();
  }

  /** Whether an element passes the filters. Each sees only those that passed the one before. */
  Expression passes() {
    Expression passes = Literal.TRUE;
    for (int i = conditions.size() - 1; i >= 0; i--) {
      passes = guarded(conditions.get(i), passes);
    }
    return passes;
  }

  /** A step's expression, computed on this chain's elements. */
  Expression onElement(Expression expression) {
    return expression.rewrite(part -> part instanceof Column ? element : unpacked(part));
  }

  /** A field of a tuple that is made on the spot needs none of the other fields. */
  private static Expression unpacked(Expression part) {
    return part instanceof TupleField field
            && field.tuple() instanceof MakeTuple tuple
            && field.index() < tuple.fields().size()
            && tuple.fields().get(field.index()).type().equals(field.type())
        ? tuple.fields().get(field.index())
        : part;
  }

  private static long parts(Expression expression) {
    return 1 + expression.children().stream().mapToLong(BagChain::parts).sum();
  }

  /** Like AND, but the second test does not see rows for which the first is null either. */
  static Expression guarded(Expression first, Expression second) {
    return second.equals(Literal.TRUE)
        ? first
        : new Conditional(
            first, second, new Literal(false, ScalarType.BOOLEAN), ScalarType.BOOLEAN);
  }
}
