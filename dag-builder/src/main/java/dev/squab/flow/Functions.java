package dev.squab.flow;

import dev.squab.builtin.Comparisons;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Plans the steps that call users' functions. Each is an {@link Operation.Apply}, and a projection
 * that lets the added fields replace their namesakes.
 */
final class Functions {
  private Functions() {}

  static Pipe call(Pipe pipe, Node input, UserStep step) {
    Caller.requireSerializable(step);
    PlanBuilder builder = pipe.scope().builder();
    return pipe.then(results(builder, builder.apply(input, step), step));
  }

  static Pipe trap(Pipe pipe, Output output) {
    if (!(pipe.node.operation() instanceof Operation.Project
        && pipe.node.input().operation() instanceof Operation.Apply apply
        && apply.transform() instanceof UserStep step)) {
      throw Caller.mistake("trap() must directly follow a step that calls a function of yours");
    }
    Node call = pipe.node.input();
    PlanBuilder builder = PlanBuilder.at(call.origin());
    Node all = builder.apply(call.input(), step.withTrap());
    Column error = all.column(all.schema().size() - 1);
    Expression succeeded = builder.call(Comparisons.isNull(), error);

    Fields trapped = step.given().concat(UserStep.ERROR);
    List<Expression> columns = new ArrayList<>(all.columns().subList(0, step.given().size()));
    columns.add(error);
    Node failed = builder.filter(all, builder.call(Comparisons.not(), succeeded));
    Delivery delivery =
        new Delivery(
            builder.project(failed, columns, trapped.names()), output, pipe.scope().origin());
    return pipe.then(results(builder, builder.filter(all, succeeded), step), Set.of(delivery));
  }

  private static Node results(PlanBuilder builder, Node called, UserStep step) {
    Map<String, Expression> columns = new LinkedHashMap<>();
    for (int i = 0; i < step.given().size() + step.added().size(); i++) {
      columns.put(called.schema().name(i), called.column(i));
    }
    return builder.project(called, List.copyOf(columns.values()), List.copyOf(columns.keySet()));
  }
}
