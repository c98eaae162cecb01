package dev.squab.internal.rule;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.function.Purity;
import dev.squab.internal.aggregate.AggregatePhase;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Aggregates rows by a cube's dimensions first, so that far fewer are copied into its groups. */
public final class AggregateBeforeGroupingSets implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (!(node.operation() instanceof Operation.Aggregate aggregate)) {
      return Optional.empty();
    }
    return Expansion.endingAt(node.input(), isShared)
        .filter(expansion -> !(expansion.input().operation() instanceof Operation.Aggregate))
        .filter(expansion -> canSplit(aggregate, expansion))
        .map(expansion -> split(node, aggregate, expansion));
  }

  private static boolean canSplit(Operation.Aggregate aggregate, Expansion expansion) {
    return aggregate.keys().stream()
            .map(expansion.columns()::get)
            .allMatch(key -> Expressions.isFree(key) || !expansion.readsGroups(key))
        && aggregate.calls().stream()
            .flatMap(call -> Stream.concat(call.arguments().stream(), Stream.of(call.filter())))
            .map(expansion::inline)
            .allMatch(part -> !expansion.readsGroups(part) && part.purity() != Purity.VOLATILE);
  }

  private static Node split(Node node, Operation.Aggregate aggregate, Expansion expansion) {
    PlanBuilder builder = PlanBuilder.at(node.origin());
    List<Expression> keys = aggregate.keys().stream().map(expansion.columns()::get).toList();
    List<Expression> dimensions =
        Stream.concat(
                expansion.sets().stream().flatMap(set -> set.arguments().stream()),
                keys.stream().filter(key -> !expansion.readsGroups(key)))
            .distinct()
            .toList();
    List<AggregateCall> first = new ArrayList<>();
    List<AggregateCall> last = new ArrayList<>();
    for (AggregateCall call : aggregate.calls()) {
      Column states = new Column(keys.size() + first.size(), ScalarType.UNTYPED);
      last.add(
          new AggregateCall(
              new AggregatePhase(call.function(), true), List.of(states), call.origin()));
      first.add(
          new AggregateCall(
              new AggregatePhase(call.function(), false),
              call.arguments().stream().map(expansion::inline).toList(),
              expansion.inline(call.filter()),
              call.origin()));
    }
    Node cells = builder.aggregate(expansion.input(), dimensions, first, Tasks.AUTOMATIC);
    UnaryOperator<Expression> inCells = dimension -> cells.column(dimensions.indexOf(dimension));

    List<Expression> columns = new ArrayList<>(cells.columns());
    for (Call set : expansion.sets()) {
      columns.add(set.withChildren(set.arguments().stream().map(inCells).toList()));
    }
    Node copies = builder.project(cells, columns);
    for (int column = cells.schema().size(); column < columns.size(); column++) {
      copies = builder.explode(copies, column);
    }
    int shift = cells.schema().size() - expansion.input().schema().size();
    List<Expression> keyed = new ArrayList<>();
    for (Expression key : keys) {
      keyed.add(
          expansion.readsGroups(key)
              ? Expressions.remap(key, column -> column + shift)
              : inCells.apply(key));
    }
    keyed.addAll(cells.columns().subList(dimensions.size(), cells.schema().size()));
    return builder.node(
        new Operation.Aggregate(PlanBuilder.indexes(0, keys.size()), last, aggregate.tasks()),
        List.of(builder.project(copies, keyed, node.schema().names())));
  }
}
