package dev.squab.internal.rule;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.SortKey;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.type.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out, from the sinks back, what each node must give and so what it needs of its inputs. */
final class Demands {
  /**
   * One node's part.
   *
   * @param operation cut down to what is needed of it, but still reading the old columns
   * @param computed which of its old columns it computes, if it is a projection or an aggregation
   * @param needs of each input
   */
  record Narrowed(Operation operation, List<Integer> computed, List<Demand> needs) {}

  private Demands() {}

  static Map<Node, Narrowed> in(Plan plan) {
    Map<Node, Demand> demands = new HashMap<>();
    Map<Node, Narrowed> narrowed = new HashMap<>();
    List<Node> nodes = new ArrayList<>(plan.nodes());
    Collections.reverse(nodes);
    for (Node node : nodes) {
      Narrowed part = narrow(node, demands.getOrDefault(node, new Demand()));
      narrowed.put(node, part);
      for (int i = 0; i < node.inputs().size(); i++) {
        demands
            .computeIfAbsent(node.inputs().get(i), input -> new Demand())
            .addAll(part.needs.get(i));
      }
    }
    return narrowed;
  }

  private static Narrowed narrow(Node node, Demand wanted) {
    Operation operation = node.operation();
    List<Demand> needs = Stream.generate(Demand::new).limit(node.inputs().size()).toList();
    if (operation instanceof Operation.Scan scan) {
      return new Narrowed(
          new Operation.Scan(scan.source().narrow(wanted.asUsage())), List.of(), needs);
    } else if (operation instanceof Operation.Project project) {
      List<Expression> expressions = new ArrayList<>();
      wanted
          .columns()
          .forEach(
              column ->
                  expressions.add(
                      needs.get(0).narrow(project.expressions().get(column), wanted.of(column))));
      return new Narrowed(
          new Operation.Project(expressions, node.schema().select(wanted.columns()).names()),
          wanted.columns(),
          needs);
    } else if (operation instanceof Operation.Aggregate aggregate) {
      return narrow(aggregate, wanted, needs.get(0));
    } else if (operation instanceof Operation.Filter filter) {
      operation = new Operation.Filter(needs.get(0).narrow(filter.condition(), Usage.WHOLE));
    } else if (operation instanceof Operation.Limit limit) {
      operation = new Operation.Limit(needs.get(0).narrow(limit.count(), Usage.WHOLE));
    }
    passOn(node, wanted, needs);
    return new Narrowed(operation, List.of(), needs);
  }

  private static Narrowed narrow(Operation.Aggregate aggregate, Demand wanted, Demand need) {
    need.addWhole(aggregate.keys());
    List<Integer> computed = new ArrayList<>(PlanBuilder.indexes(0, aggregate.keys().size()));
    List<AggregateCall> calls = new ArrayList<>();
    for (int column : wanted.columns()) {
      if (column >= aggregate.keys().size()) {
        AggregateCall call = aggregate.calls().get(column - aggregate.keys().size());
        calls.add(
            new AggregateCall(
                call.function(),
                need.narrowWhole(call.arguments()),
                need.narrow(call.filter(), Usage.WHOLE),
                call.origin()));
        computed.add(column);
      }
    }
    return new Narrowed(
        new Operation.Aggregate(aggregate.keys(), calls, aggregate.tasks()),
        computed,
        List.of(need));
  }

  /** For the operations whose columns are those of their inputs. */
  private static void passOn(Node node, Demand wanted, List<Demand> needs) {
    Operation operation = node.operation();
    Demand first = needs.get(0);
    int firstWidth = node.input().schema().size();
    if (operation instanceof Operation.Store || operation instanceof Operation.Apply) {
      first.addWhole(PlanBuilder.indexes(0, firstWidth));
    } else if (operation instanceof Operation.Group group) {
      for (int i = 0; i < needs.size(); i++) {
        Operation.GroupInput side = group.inputs().get(i);
        needs.get(i).addWhole(side.keys());
        needs
            .get(i)
            .add(
                side.element(),
                Objects.requireNonNullElse(wanted.of(side.keys().size() + i), Usage.OUTLINE));
      }
    } else if (operation instanceof Operation.Rank rank) {
      first.addRange(wanted, 1, 1 + firstWidth);
      first.addWhole(SortKey.columns(rank.keys()));
    } else if (operation instanceof Operation.Join join) {
      first.addRange(wanted, 0, firstWidth);
      first.addWhole(join.leftKeys());
      needs.get(1).addRange(wanted, firstWidth, node.schema().size());
      needs.get(1).addWhole(join.rightKeys());
    } else if (operation instanceof Operation.AttachScalar) {
      first.addRange(wanted, 0, firstWidth);
      // All of it, since the error for a second row shows the rows.
      needs.get(1).addWhole(PlanBuilder.indexes(0, node.schema().size() - firstWidth));
    } else {
      needs.forEach(need -> need.addAll(wanted));
      if (operation instanceof Operation.Sort sort) {
        first.addWhole(SortKey.columns(sort.keys()));
      } else if (operation instanceof Operation.Explode explode) {
        first.add(explode.column(), Usage.OUTLINE);
      }
    }
  }
}
