package dev.squab.internal.rule;

import dev.squab.function.Purity;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Sorts only the rows that pass a filter. */
public final class PushFilterThroughSort implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (node.operation() instanceof Operation.Filter filter
        && node.input().operation() instanceof Operation.Sort sort
        && sort.limit() == Operation.Sort.NO_LIMIT
        && !isShared.test(node.input())
        && filter.condition().purity() != Purity.VOLATILE) {
      return Optional.of(node.input().withInputs(List.of(node.withInputs(node.input().inputs()))));
    }
    return Optional.empty();
  }
}
