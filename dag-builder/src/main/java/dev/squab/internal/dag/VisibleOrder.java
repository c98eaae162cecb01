package dev.squab.internal.dag;

import dev.squab.expression.Expression;
import dev.squab.function.Purity;
import dev.squab.plan.JoinHint;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the nodes whose order of rows, and spread over tasks, a user can see. */
final class VisibleOrder {
  private VisibleOrder() {}

  static Set<Node> in(Plan plan) {
    Set<Node> visible = new HashSet<>();
    List<Node> nodes = plan.nodes();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      visible.addAll(shownInputs(nodes.get(i), visible.contains(nodes.get(i))));
    }
    return visible;
  }

  private static List<Node> shownInputs(Node node, boolean visible) {
    Operation operation = node.operation();
    if (operation instanceof Operation.Store
        || operation instanceof Operation.Apply
        || operation instanceof Operation.Limit) {
      return node.inputs();
    } else if (operation instanceof Operation.Rank rank) {
      return rank.keys().isEmpty() ? node.inputs() : List.of();
    } else if (operation instanceof Operation.Project project) {
      return visible || Expression.purityOf(project.expressions()) == Purity.VOLATILE
          ? node.inputs()
          : List.of();
    } else if (operation instanceof Operation.Filter filter) {
      return visible || filter.condition().purity() == Purity.VOLATILE ? node.inputs() : List.of();
    } else if (operation instanceof Operation.Union || operation instanceof Operation.Explode) {
      return visible ? node.inputs() : List.of();
    }
    boolean streamsFirstInput =
        operation instanceof Operation.AttachScalar
            || (operation instanceof Operation.Join join && join.hint() == JoinHint.SMALL_RIGHT);
    return visible && streamsFirstInput ? List.of(node.input()) : List.of();
  }
}
