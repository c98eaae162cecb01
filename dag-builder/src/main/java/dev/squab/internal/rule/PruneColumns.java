package dev.squab.internal.rule;

import static java.util.Objects.requireNonNull;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.SortKey;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Removes the columns, and the fields and map keys inside them and inside bags, that nothing reads.
 */
public final class PruneColumns {
  /** A node as rebuilt, and the old index of each of its columns. */
  private record Pruned(Node node, List<Integer> kept) {
    int newIndex(int column) {
      return Collections.binarySearch(kept, column);
    }

    List<Integer> newIndexes(List<Integer> columns) {
      return columns.stream().map(this::newIndex).toList();
    }

    Expression remap(Expression expression) {
      return Expressions.remap(expression, this::newIndex);
    }

    List<Expression> remap(List<Expression> expressions) {
      return expressions.stream().map(this::remap).toList();
    }

    List<SortKey> remapKeys(List<SortKey> keys) {
      return keys.stream()
          .map(key -> new SortKey(newIndex(key.column()), key.direction()))
          .toList();
    }
  }

  private PruneColumns() {}

  public static Plan in(Plan plan) {
    Map<Node, Demands.Narrowed> narrowed = Demands.in(plan);
    Map<Node, Pruned> pruned = new HashMap<>();
    return plan.rebuild(
        (node, rebuiltInputs) -> {
          Pruned result =
              prune(
                  node,
                  requireNonNull(narrowed.get(node)),
                  node.inputs().stream().map(pruned::get).toList());
          pruned.put(node, result);
          return result.node;
        });
  }

  private static Pruned prune(Node node, Demands.Narrowed narrowed, List<Pruned> available) {
    PlanBuilder builder = PlanBuilder.at(node.origin());
    Operation operation = narrowed.operation();
    List<Pruned> inputs = new ArrayList<>(available);
    // These pick their own columns; any other would copy or send those that it was given.
    if (!(operation instanceof Operation.Project
        || operation instanceof Operation.Aggregate
        || operation instanceof Operation.Group)) {
      for (int i = 0; i < inputs.size(); i++) {
        List<Integer> needed = narrowed.needs().get(i).columns();
        inputs.set(
            i,
            new Pruned(
                builder.select(inputs.get(i).node, inputs.get(i).newIndexes(needed)), needed));
      }
    }
    Node rebuilt =
        builder.node(remap(operation, inputs), inputs.stream().map(Pruned::node).toList());
    return new Pruned(rebuilt, kept(node, narrowed, inputs));
  }

  private static List<Integer> kept(Node node, Demands.Narrowed narrowed, List<Pruned> inputs) {
    Operation operation = node.operation();
    if (operation instanceof Operation.Project || operation instanceof Operation.Aggregate) {
      return narrowed.computed();
    } else if (operation instanceof Operation.Join || operation instanceof Operation.AttachScalar) {
      return concat(inputs.get(0).kept, inputs.get(1).kept, node.input().schema().size());
    } else if (operation instanceof Operation.Rank) {
      return concat(List.of(0), inputs.get(0).kept, 1);
    }
    boolean ownColumns =
        inputs.isEmpty()
            || operation instanceof Operation.Group
            || operation instanceof Operation.Apply;
    return ownColumns ? PlanBuilder.indexes(0, node.schema().size()) : inputs.get(0).kept;
  }

  private static List<Integer> concat(List<Integer> first, List<Integer> second, int offset) {
    return Stream.concat(first.stream(), second.stream().map(column -> column + offset)).toList();
  }

  private static Operation remap(Operation operation, List<Pruned> inputs) {
    if (inputs.isEmpty()) {
      return operation;
    }
    Pruned input = inputs.get(0);
    if (operation instanceof Operation.Project project) {
      return new Operation.Project(input.remap(project.expressions()), project.names());
    } else if (operation instanceof Operation.Filter filter) {
      return new Operation.Filter(input.remap(filter.condition()));
    } else if (operation instanceof Operation.Limit limit) {
      return new Operation.Limit(input.remap(limit.count()));
    } else if (operation instanceof Operation.Explode explode) {
      return new Operation.Explode(input.newIndex(explode.column()));
    } else if (operation instanceof Operation.Sort sort) {
      return new Operation.Sort(input.remapKeys(sort.keys()), sort.limit(), sort.tasks());
    } else if (operation instanceof Operation.Rank rank) {
      return new Operation.Rank(input.remapKeys(rank.keys()), rank.dense(), rank.tasks());
    } else if (operation instanceof Operation.Join join) {
      return new Operation.Join(
          join.kind(),
          input.newIndexes(join.leftKeys()),
          inputs.get(1).newIndexes(join.rightKeys()),
          join.hint(),
          join.tasks());
    } else if (operation instanceof Operation.Aggregate aggregate) {
      List<AggregateCall> calls =
          aggregate.calls().stream()
              .map(
                  call ->
                      new AggregateCall(
                          call.function(),
                          input.remap(call.arguments()),
                          input.remap(call.filter()),
                          call.origin()))
              .toList();
      return new Operation.Aggregate(input.newIndexes(aggregate.keys()), calls, aggregate.tasks());
    } else if (operation instanceof Operation.Group group) {
      List<Operation.GroupInput> sides = new ArrayList<>();
      for (Operation.GroupInput side : group.inputs()) {
        Pruned own = inputs.get(sides.size());
        sides.add(
            new Operation.GroupInput(own.newIndexes(side.keys()), own.newIndex(side.element())));
      }
      return new Operation.Group(sides, group.tasks());
    }
    return operation;
  }
}
