package dev.squab.pig.translate;

import dev.squab.expression.Expression;
import dev.squab.plan.Node;
import dev.squab.task.SquabException;
import dev.squab.type.BagType;
import dev.squab.type.TupleType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;

/**
 * One input of a JOIN or COGROUP with its keys.
 *
 * @param node the relation's columns, then those of any scalars in the keys
 * @param written the keys in the script
 */
record Keys(Node node, Row row, List<Expression> written) {
  static Keys of(Statement statement, Relation input, Collection<LogicalExpressionPlan> plans)
      throws IOException {
    RelationScope scope = new RelationScope(statement, input);
    List<Expression> keys = new Expressions(statement, scope).translate(plans);
    if (keys.stream().anyMatch(key -> key.type() instanceof BagType)) {
      throw new SquabException("Using Bag as key not supported: flatten the bag, or use a tuple");
    }
    return new Keys(scope.node(), scope.row(), keys);
  }

  /** The positions at which any input has a tuple for its key. */
  static List<Integer> tuples(List<Keys> inputs) {
    return IntStream.range(0, inputs.get(0).written.size())
        .filter(
            i -> inputs.stream().anyMatch(keys -> keys.written.get(i).type() instanceof TupleType))
        .boxed()
        .toList();
  }

  /**
   * The keys on which inputs are matched. A null inside a tuple matches as little as a null key
   * does, so each tuple is followed by a key that is null if the tuple holds one.
   */
  List<Expression> matching(Statement statement, List<Integer> tuples) {
    List<Expression> keys = new ArrayList<>(written);
    for (int position : tuples) {
      keys.add(statement.builder().call(new HoldsNoNull(), written.get(position)));
    }
    return keys;
  }
}
