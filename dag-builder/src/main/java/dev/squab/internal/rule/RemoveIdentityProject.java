package dev.squab.internal.rule;

import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import java.util.Optional;
import java.util.function.Predicate;

/** Drops a projection that changes nothing, unless it is all that is left of its statement. */
public final class RemoveIdentityProject implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    return node.operation() instanceof Operation.Project project
            && node.origin().equals(node.input().origin())
            && node.schema().equals(node.input().schema())
            && project.expressions().equals(node.input().columns())
        ? Optional.of(node.input())
        : Optional.empty();
  }
}
