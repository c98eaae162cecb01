package dev.squab.internal.rule;

import static java.util.Objects.requireNonNull;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.SortKey;
import dev.squab.function.AggregateFunction;
import dev.squab.function.Purity;
import dev.squab.internal.aggregate.FirstElements;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.task.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Follows a grouping's bags through the projections, filters and scalars after it, to see whether
 * they only ever end in aggregates.
 */
final class BagUses {
  /** An aggregate of one chain's elements. */
  record Reduction(BagChain chain, BagStep.Reduce step, Origin origin) {}

  private final List<Reduction> reductions = new ArrayList<>();

  /** For each node that gives bags of the grouping, what those columns hold. */
  private final Map<Node, Map<Integer, BagChain>> bagColumns = new HashMap<>();

  /** The nodes that may lack some of the groups. */
  private final Set<Node> filtered = new HashSet<>();

  private boolean bagNeeded;

  BagUses(Node grouping, Map<Node, List<Node>> readers) {
    int inputs = grouping.inputs().size();
    Map<Integer, BagChain> bags = new HashMap<>();
    for (int input = 0; input < inputs; input++) {
      Column bag = grouping.column(grouping.schema().size() - inputs + input);
      bags.put(bag.index(), BagChain.of(input, BagExpression.elementOf(bag).type()));
    }
    bagColumns.put(grouping, bags);
    for (Deque<Node> pending = new ArrayDeque<>(List.of(grouping));
        !pending.isEmpty() && !bagNeeded; ) {
      Node carrier = pending.pop();
      for (Node reader : requireNonNull(readers.get(carrier))) {
        follow(reader, carrier);
        if (bagColumns.containsKey(reader)) {
          pending.add(reader);
        }
      }
    }
  }

  boolean needBags() {
    return bagNeeded;
  }

  List<Reduction> reductions() {
    return reductions;
  }

  /** The nodes that give bags of the grouping, itself included. */
  Set<Node> carriers() {
    return bagColumns.keySet();
  }

  /**
   * An expression over a carrier, once that gives nulls for bags and, after its old columns, the
   * reductions' results.
   */
  Expression withoutBags(Expression expression, Node carrier) {
    if (chainOf(expression, carrier).isPresent()) {
      return new Literal(null, expression.type());
    }
    if (limitAsReduce(expression) instanceof BagExpression bag
        && bag.step() instanceof BagStep.Reduce reduce
        && isRowByRow(bag)) {
      Optional<BagChain> chain = chainOf(bag.bag(), carrier);
      if (chain.isPresent()) {
        return new Column(
            carrier.schema().size() + indexOf(new Reduction(chain.get(), reduce, bag.origin())),
            bag.type());
      }
    }
    List<Expression> children = new ArrayList<>();
    for (Expression child : expression.children()) {
      bagNeeded |= chainOf(child, carrier).isPresent();
      children.add(withoutBags(child, carrier));
    }
    return expression.withChildren(children);
  }

  private void follow(Node reader, Node carrier) {
    Operation operation = reader.operation();
    if (operation instanceof Operation.Project project) {
      for (int column = 0; column < project.expressions().size(); column++) {
        Optional<BagChain> chain = chainOf(project.expressions().get(column), carrier);
        if (chain.isPresent()) {
          bagColumns.computeIfAbsent(reader, node -> new HashMap<>()).put(column, chain.get());
        }
        follow(project.expressions().get(column), carrier);
      }
    } else if (operation instanceof Operation.Filter filter) {
      follow(filter.condition(), carrier);
      bagColumns.put(reader, bagColumns.get(carrier));
    } else if (operation instanceof Operation.AttachScalar
        && !reader.inputs().get(1).equals(carrier)) {
      bagColumns.put(reader, bagColumns.get(carrier));
    } else {
      bagNeeded = true;
    }
    if (operation instanceof Operation.Filter || filtered.contains(carrier)) {
      filtered.add(reader);
    }
  }

  private void follow(Expression expression, Node carrier) {
    // An aggregation sees the rows of all groups, also of those that the script keeps from a step.
    bagNeeded |=
        filtered.contains(carrier)
            ? Expressions.mayFailOnElements(expression)
            : Expressions.branches(expression).anyMatch(Expressions::mayFailOnElements);
    withoutBags(expression, carrier);
  }

  private Optional<BagChain> chainOf(Expression expression, Node carrier) {
    if (expression instanceof Column column) {
      return Optional.ofNullable(requireNonNull(bagColumns.get(carrier)).get(column.index()));
    }
    return expression instanceof BagExpression bag && isRowByRow(bag)
        ? chainOf(bag.bag(), carrier).flatMap(chain -> chain.then(bag.step()))
        : Optional.empty();
  }

  /**
   * A short limit, with the sort before it if there is one, needs only a few elements at a time.
   */
  private static Expression limitAsReduce(Expression expression) {
    if (!(expression instanceof BagExpression limited
        && limited.step() instanceof BagStep.Limit limit
        && limit.count() instanceof Literal literal
        && literal.value() instanceof Long count
        && count > 0
        && count <= FirstElements.MAX_COUNT)) {
      return expression;
    }
    Expression bag = limited.bag();
    List<Expression> arguments = new ArrayList<>(List.of(BagExpression.elementOf(bag)));
    List<SortKey> order = new ArrayList<>();
    if (bag instanceof BagExpression sorted && sorted.step() instanceof BagStep.Sort sort) {
      bag = sorted.bag();
      arguments.addAll(sort.expressions());
      sort.keys().forEach(key -> order.add(new SortKey(1 + key.column(), key.direction())));
    }
    AggregateFunction first = new FirstElements(order, count.intValue(), limited.type());
    return new BagExpression(
        bag, List.of(), new BagStep.Reduce(first, arguments), limited.origin());
  }

  private static boolean isRowByRow(BagExpression bag) {
    List<Expression> expressions = bag.step().expressions();
    return Expression.purityOf(expressions) != Purity.VOLATILE
        && expressions.stream().allMatch(expression -> expression.columns().length() <= 1);
  }

  private int indexOf(Reduction reduction) {
    if (!reductions.contains(reduction)) {
      reductions.add(reduction);
    }
    return reductions.indexOf(reduction);
  }
}
