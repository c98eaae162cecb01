package dev.squab.internal.rule;

import dev.squab.expression.Literal;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.Optional;
import java.util.function.Predicate;

/** Keeps only the lowest rows while sorting, when a limit would drop the others. */
public final class MergeLimitWithSort implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (node.operation() instanceof Operation.Limit limit
        && limit.count() instanceof Literal literal
        && literal.value() instanceof Number count
        && count.longValue() >= 0
        && node.input().operation() instanceof Operation.Sort sort
        && !isShared.test(node.input())) {
      Operation top =
          new Operation.Sort(sort.keys(), Math.min(sort.limit(), count.longValue()), sort.tasks());
      return Optional.of(PlanBuilder.at(node.origin()).node(top, node.input().inputs()));
    }
    return Optional.empty();
  }
}
