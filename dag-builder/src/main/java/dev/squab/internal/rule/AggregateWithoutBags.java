package dev.squab.internal.rule;

import dev.squab.expression.Expression;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces each grouping whose bags only end in aggregates with an aggregation, which builds none.
 */
public final class AggregateWithoutBags {
  private AggregateWithoutBags() {}

  public static Plan in(Plan plan) {
    Map<Node, List<Node>> readers = plan.readers();
    Map<Node, BagUses> carriers = new HashMap<>();
    return plan.rebuild(
        (node, inputs) -> {
          if (node.operation() instanceof Operation.Group group) {
            BagUses uses = new BagUses(node, readers);
            // A partitioner would be shown the key that keeps the inputs' nulls apart.
            if (!uses.needBags() && (inputs.size() == 1 || group.tasks().partitioner() == null)) {
              uses.carriers().forEach(carrier -> carriers.put(carrier, uses));
              return new Aggregation(node, group, inputs, uses.reductions()).build();
            }
          }
          BagUses uses = inputs.isEmpty() ? null : carriers.get(node.input());
          return uses == null ? node.withInputs(inputs) : reader(node, inputs, uses);
        });
  }

  private static Node reader(Node node, List<Node> inputs, BagUses uses) {
    PlanBuilder builder = PlanBuilder.at(node.origin());
    Node input = inputs.get(0);
    if (node.operation() instanceof Operation.AttachScalar) {
      Node attached = node.withInputs(inputs);
      // The reductions' results stay last.
      List<Integer> columns = new ArrayList<>(PlanBuilder.indexes(0, attached.schema().size()));
      Collections.rotate(
          columns.subList(node.input().schema().size(), columns.size()),
          inputs.get(1).schema().size());
      return builder.select(attached, columns);
    }
    if (!(node.operation() instanceof Operation.Project project)) {
      return builder.filter(
          input, uses.withoutBags(((Operation.Filter) node.operation()).condition(), node.input()));
    }
    List<Expression> expressions = new ArrayList<>();
    project
        .expressions()
        .forEach(expression -> expressions.add(uses.withoutBags(expression, node.input())));
    List<String> names = new ArrayList<>(project.names());
    if (uses.carriers().contains(node)) {
      for (int result = node.input().schema().size(); result < input.schema().size(); result++) {
        expressions.add(input.column(result));
        names.add(input.schema().name(result));
      }
    }
    return builder.project(input, expressions, names);
  }
}
