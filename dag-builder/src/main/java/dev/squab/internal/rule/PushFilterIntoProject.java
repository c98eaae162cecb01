package dev.squab.internal.rule;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.function.Purity;
import dev.squab.optimizer.Rule;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Computes only what a filter tests ahead of it, and a projection's other columns on the rows that
 * pass.
 */
public final class PushFilterIntoProject implements Rule {
  @Override
  public Optional<Node> apply(Node node, Predicate<Node> isShared) {
    if (!(node.operation() instanceof Operation.Filter filter)
        || !(node.input().operation() instanceof Operation.Project project)
        || isShared.test(node.input())
        || Expression.purityOf(project.expressions()) == Purity.VOLATILE) {
      return Optional.empty();
    }
    Node source = node.input().input();
    BitSet tested = filter.condition().columns();
    List<Expression> early = new ArrayList<>(source.columns());
    List<String> earlyNames = new ArrayList<>(source.schema().names());
    List<Expression> late = new ArrayList<>(project.expressions());
    for (int column : tested.stream().toArray()) {
      Expression expression = late.get(column);
      if (!Expressions.isFree(expression)) {
        late.set(column, new Column(early.size(), expression.type()));
        early.add(expression);
        earlyNames.add(project.names().get(column));
      }
    }
    boolean computesEarly = early.size() > source.schema().size();
    if (computesEarly && late.stream().allMatch(Expressions::isFree)) {
      return Optional.empty();
    }
    if (computesEarly && late.stream().anyMatch(Expressions::mayFailOnElements)) {
      // Behind the filter, such an aggregate could no longer do without its bag.
      return Optional.empty();
    }
    PlanBuilder projecting = PlanBuilder.at(node.input().origin());
    Node input = computesEarly ? projecting.project(source, early, earlyNames) : source;
    Node filtered =
        PlanBuilder.at(node.origin()).filter(input, Expressions.inline(filter.condition(), late));
    return Optional.of(projecting.project(filtered, late, project.names()));
  }
}
