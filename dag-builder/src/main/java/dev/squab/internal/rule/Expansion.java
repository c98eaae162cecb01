package dev.squab.internal.rule;

import dev.squab.builtin.Tuples;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.function.GroupingSets;
import dev.squab.function.Purity;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Projections and flattens that copy each row of an input into its {@link GroupingSets}.
 *
 * @param columns what they give, from the input's columns followed by a group of each set
 */
record Expansion(Node input, List<Call> sets, List<Expression> columns) {
  /** The expansion whose last step is this node, if nothing else reads any of its steps. */
  static Optional<Expansion> endingAt(Node last, Predicate<Node> isShared) {
    Deque<Node> steps = new ArrayDeque<>();
    for (Node step = last; !isShared.test(step); step = step.input()) {
      steps.push(step);
      if (step.operation() instanceof Operation.Project project) {
        if (project.expressions().stream().anyMatch(column -> setIn(column) != null)) {
          return follow(steps);
        }
      } else if (!(step.operation() instanceof Operation.Explode)) {
        break;
      }
    }
    return Optional.empty();
  }

  /** An expression over what the expansion gives, as one over what it starts from. */
  Expression inline(Expression expression) {
    return Expressions.inline(expression, columns);
  }

  boolean readsGroups(Expression expression) {
    return expression.columns().length() > input.schema().size();
  }

  private static Optional<Expansion> follow(Deque<Node> steps) {
    Node input = steps.getFirst().input();
    List<Call> sets = new ArrayList<>();
    Expansion expansion = new Expansion(input, sets, List.copyOf(input.columns()));
    for (Node step : steps) {
      List<Expression> columns = new ArrayList<>(expansion.columns);
      if (step.operation() instanceof Operation.Project project) {
        columns = project.expressions().stream().map(expansion::inline).toList();
      } else {
        int column = ((Operation.Explode) step.operation()).column();
        Call set = setIn(columns.get(column));
        if (set == null || expansion.readsGroups(set)) {
          return Optional.empty();
        }
        columns.set(
            column, new Column(input.schema().size() + sets.size(), step.schema().type(column)));
        sets.add(set);
      }
      if (Expression.purityOf(columns) == Purity.VOLATILE) {
        return Optional.empty();
      }
      expansion = new Expansion(input, sets, columns);
    }
    return sets.isEmpty() ? Optional.empty() : Optional.of(expansion);
  }

  /** Such a bag is never null, so that flattening it changes nothing. */
  private static @Nullable Call setIn(Expression column) {
    if (!(column instanceof Call call)) {
      return null;
    } else if (call.function().equals(Tuples.flatten(call.type()))) {
      return setIn(call.arguments().get(0));
    }
    return call.function() instanceof GroupingSets ? call : null;
  }
}
