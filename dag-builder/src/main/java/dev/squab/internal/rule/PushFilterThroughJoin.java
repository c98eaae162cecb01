package dev.squab.internal.rule;

import dev.squab.expression.Expression;
import dev.squab.function.Purity;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tests one side's rows ahead of a join. The test must be one that cannot fail, since it now sees
 * rows that the join would have dropped.
 */
public final class PushFilterThroughJoin implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    Node joined = node.inputs().isEmpty() ? node : node.input();
    if (!(node.operation() instanceof Operation.Filter filter)
        || !(joined.operation() instanceof Operation.Join join)
        || isShared.test(joined)
        || filter.condition().purity() == Purity.VOLATILE) {
      return Optional.empty();
    }
    int leftWidth = joined.input().schema().size();
    List<Expression> left = new ArrayList<>();
    List<Expression> right = new ArrayList<>();
    List<Expression> rest = new ArrayList<>();
    for (Expression conjunct : Expressions.conjuncts(filter.condition())) {
      BitSet columns = conjunct.columns();
      boolean safe = conjunct.purity() == Purity.TOTAL;
      if (safe && columns.length() <= leftWidth && !join.kind().keepsRight()) {
        left.add(conjunct);
      } else if (safe && columns.nextSetBit(0) >= leftWidth && !join.kind().keepsLeft()) {
        right.add(Expressions.remap(conjunct, column -> column - leftWidth));
      } else {
        rest.add(conjunct);
      }
    }
    if (left.isEmpty() && right.isEmpty()) {
      return Optional.empty();
    }
    List<Node> inputs =
        List.of(filter(node, joined.input(), left), filter(node, joined.inputs().get(1), right));
    return Optional.of(filter(node, joined.withInputs(inputs), rest));
  }

  private static Node filter(Node original, Node input, List<Expression> conditions) {
    return conditions.isEmpty()
        ? input
        : PlanBuilder.at(original.origin()).filter(input, Expressions.and(conditions));
  }
}
