package dev.squab.expression;

import dev.squab.function.Purity;
import dev.squab.task.Origin;
import dev.squab.type.BagType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * A step applied to a bag's elements. A null bag gives null.
 *
 * <p>The step's own expressions are computed once per element, on a row whose column 0 is the
 * element and whose next columns are the {@code captures}, which are computed on the outer row.
 */
public record BagExpression(Expression bag, List<Expression> captures, BagStep step, Origin origin)
    implements Expression {
  public BagExpression {
    captures = List.copyOf(captures);
  }

  /** Column 0 of the row on which a step over this bag computes. */
  public static Column elementOf(Expression bag) {
    return new Column(0, bag.type() instanceof BagType known ? known.element() : TupleType.ANY);
  }

  @Override
  public Type type() {
    if (step instanceof BagStep.Reduce reduce) {
      return reduce.function().type();
    } else if (step instanceof BagStep.FlatMap flatMap) {
      return flatMap.bag().type();
    } else if (step instanceof BagStep.Project project) {
      return project.tuple().type() instanceof TupleType tuple ? new BagType(tuple) : BagType.ANY;
    }
    return bag.type();
  }

  @Override
  public List<Expression> children() {
    return Stream.concat(Stream.of(bag), captures.stream()).toList();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new BagExpression(children.get(0), children.subList(1, children.size()), step, origin);
  }

  @Override
  public Purity purity() {
    Purity own = step instanceof BagStep.Reduce ? Purity.DETERMINISTIC : Purity.TOTAL;
    return own.and(Expression.purityOf(children())).and(Expression.purityOf(step.expressions()));
  }
}
