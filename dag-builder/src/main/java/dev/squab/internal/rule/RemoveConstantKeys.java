package dev.squab.internal.rule;

import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Takes constants out of an aggregation's keys, so that {@code GROUP ALL} hashes nothing. */
public final class RemoveConstantKeys implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (!(node.operation() instanceof Operation.Aggregate aggregate)
        || !(node.input().operation() instanceof Operation.Project project)
        || aggregate.tasks().partitioner() != null) {
      return Optional.empty();
    }
    List<Integer> varying =
        aggregate.keys().stream()
            .filter(key -> !(project.expressions().get(key) instanceof Literal))
            .toList();
    if (varying.size() == aggregate.keys().size()) {
      return Optional.empty();
    }
    PlanBuilder builder = PlanBuilder.at(node.origin());
    Node smaller =
        builder.node(
            new Operation.Aggregate(varying, aggregate.calls(), aggregate.tasks()), node.inputs());
    List<Expression> columns = new ArrayList<>(smaller.columns());
    for (int position = 0; position < aggregate.keys().size(); position++) {
      if (project.expressions().get(aggregate.keys().get(position)) instanceof Literal constant) {
        columns.add(position, constant);
      }
    }
    return Optional.of(builder.project(smaller, columns, node.schema().names()));
  }
}
