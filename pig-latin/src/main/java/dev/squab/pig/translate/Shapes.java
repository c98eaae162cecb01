package dev.squab.pig.translate;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Shape} of values, so that plans check at run time only where they must. */
final class Shapes {
  private final IdentityHashMap<Expression, Shape> noted = new IdentityHashMap<>();

  /** Remembers what the maker of an expression knows of it. */
  Expression note(Expression value, Shape shape) {
    noted.put(value, shape);
    return value;
  }

  /** The shape of a value that is computed from a node's columns, or from a bag's element. */
  Shape of(Expression value, @Nullable Node input) {
    Shape shape = noted.get(value);
    if (shape != null) {
      return shape;
    } else if (value instanceof MakeTuple) {
      return Shape.TUPLE;
    } else if (value instanceof Call || value instanceof Literal) {
      return Shape.AS_DECLARED;
    } else if (value instanceof BagExpression step) {
      boolean reduced = step.step() instanceof BagStep.Reduce;
      return !reduced && of(step.bag(), input) == Shape.BAG ? Shape.BAG : Shape.AS_DECLARED;
    } else if (value instanceof Column column && input != null) {
      return ofColumn(input, column.index());
    }
    return Shape.UNKNOWN;
  }

  private Shape ofColumn(Node start, int startIndex) {
    Node node = start;
    int index = startIndex;
    while (true) {
      Operation operation = node.operation();
      if (operation instanceof Operation.Project project) {
        Expression definition = project.expressions().get(index);
        if (!(definition instanceof Column column)) {
          return of(definition, node.input());
        }
        index = column.index();
      } else if (operation instanceof Operation.Group group) {
        if (index >= group.inputs().get(0).keys().size()) {
          return Shape.BAG;
        }
        return Shape.UNKNOWN;
      } else if (!passesOn(node, index)) {
        return Shape.UNKNOWN;
      }
      node = node.input();
    }
  }

  private static boolean passesOn(Node node, int index) {
    Operation operation = node.operation();
    return operation instanceof Operation.Filter
        || operation instanceof Operation.Sort
        || operation instanceof Operation.Limit
        || (operation instanceof Operation.AttachScalar && index < node.input().schema().size());
  }
}
