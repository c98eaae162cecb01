package dev.squab.internal.rule;

import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.Purity;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Projects only the rows that a limit keeps, which also brings the limit next to a sort. */
public final class PushLimitThroughProject implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (node.operation() instanceof Operation.Limit limit
        && limit.count() instanceof Literal
        && node.input().operation() instanceof Operation.Project project
        && !isShared.test(node.input())
        && Expression.purityOf(project.expressions()) != Purity.VOLATILE
        && leadsToSort(node.input())) {
      return Optional.of(node.input().withInputs(List.of(node.withInputs(node.input().inputs()))));
    }
    return Optional.empty();
  }

  /** Elsewhere a limit stops its input by itself, and the projection is best left in parallel. */
  private static boolean leadsToSort(Node project) {
    Node earlier = project;
    while (earlier.operation() instanceof Operation.Project) {
      earlier = earlier.input();
    }
    return earlier.operation() instanceof Operation.Sort;
  }
}
