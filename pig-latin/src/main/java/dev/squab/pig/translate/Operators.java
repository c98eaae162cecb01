package dev.squab.pig.translate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.jspecify.annotations.Nullable;

/** Finds the way around Pig's plans, whose lists are untyped, and null where they are empty. */
final class Operators {
  private Operators() {}

  static List<LogicalRelationalOperator> inputs(Operator operator) {
    return typed(operator.getPlan().getPredecessors(operator), LogicalRelationalOperator.class);
  }

  static List<LogicalRelationalOperator> readers(Operator operator) {
    return typed(operator.getPlan().getSuccessors(operator), LogicalRelationalOperator.class);
  }

  /** The operators at which an operator's rows arrive, passing through those that match. */
  static List<Operator> readersBeyond(Operator start, Predicate<Operator> passed) {
    Predicate<Operator> inner = operator -> operator == start || passed.test(operator);
    return inputsFirst(
            List.of(start),
            operator -> inner.test(operator) ? List.copyOf(readers(operator)) : List.of())
        .stream()
        .filter(inner.negate())
        .toList();
  }

  static LogicalRelationalOperator input(Operator operator) {
    return inputs(operator).get(0);
  }

  /** An operator's inputs, and the stores of the scalars that it reads. */
  static List<Operator> prerequisites(Operator operator) {
    List<Operator> all = new ArrayList<>(inputs(operator));
    all.addAll(typed(operator.getPlan().getSoftLinkPredecessors(operator), Operator.class));
    return all;
  }

  static LOGenerate generate(LOForEach forEach) {
    return (LOGenerate) forEach.getInnerPlan().getSinks().get(0);
  }

  static LogicalExpression root(LogicalExpressionPlan plan) {
    return (LogicalExpression) plan.getSources().get(0);
  }

  static List<LogicalExpression> operands(LogicalExpression expression) {
    return typed(expression.getPlan().getSuccessors(expression), LogicalExpression.class);
  }

  /** The given operators and all that they need, each once and after what it needs. */
  static List<Operator> inputsFirst(
      List<? extends Operator> ends, Function<Operator, List<Operator>> needs) {
    // A stack of its own, since a long script makes a chain deeper than the thread's stack.
    Set<Operator> ordered = new LinkedHashSet<>();
    Deque<Operator> pending = new ArrayDeque<>(ends);
    while (!pending.isEmpty()) {
      Optional<Operator> unseen =
          needs.apply(pending.getFirst()).stream()
              .filter(needed -> !ordered.contains(needed))
              .findFirst();
      unseen.ifPresentOrElse(pending::addFirst, () -> ordered.add(pending.removeFirst()));
    }
    return List.copyOf(ordered);
  }

  private static <T> List<T> typed(@Nullable List<Operator> operators, Class<T> type) {
    return operators == null ? List.of() : operators.stream().map(type::cast).toList();
  }
}
