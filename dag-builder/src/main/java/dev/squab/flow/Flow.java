package dev.squab.flow;

import dev.squab.cluster.Attachments;
import dev.squab.engine.JobOptions;
import dev.squab.expression.Expression;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Pipes with their inputs and outputs: all that runs as one Tez DAG. Each method returns a new
 * flow, and a flow can run any number of times.
 */
public final class Flow {
  private final String name;
  private final Set<Delivery> deliveries;
  private final Map<String, Node> bindings;
  private final boolean strict;

  private Flow(String name, Set<Delivery> deliveries, Map<String, Node> bindings, boolean strict) {
    this.name = name;
    this.deliveries = deliveries;
    this.bindings = bindings;
    this.strict = strict;
  }

  /** A flow that writes nothing yet. */
  public static Flow named(String name) {
    return new Flow(name, Set.of(), Map.of(), false);
  }

  /** Also writes a pipe, and its traps. Each output takes one pipe: union those that share one. */
  public Flow write(Pipe pipe, Output output) {
    Set<Delivery> all = new LinkedHashSet<>(deliveries);
    all.addAll(pipe.traps);
    all.add(new Delivery(pipe.node, output, pipe.scope().origin()));
    Map<Output, Origin> writers = new HashMap<>();
    for (Delivery delivery : all) {
      Origin earlier = writers.put(delivery.output(), delivery.origin());
      if (earlier != null) {
        throw Caller.mistake(
            "the output %s is written both at %s and at %s"
                .formatted(delivery.output(), earlier, delivery.origin()));
      }
    }
    return new Flow(name, all, bindings, strict);
  }

  /**
   * Gives a {@link Pipe#placeholder} of the pipes written so far its input, in place of any that it
   * had. The input has at least the placeholder's fields.
   */
  public Flow bind(String placeholder, Input input) {
    Origin origin = Caller.origin(placeholder);
    Node rows = input.read(origin);
    Set<String> names = new LinkedHashSet<>();
    for (Node node : new Plan(deliveries.stream().map(Delivery::rows).toList()).nodes()) {
      if (sourceOf(node) instanceof LateSource.Placeholder wanted) {
        names.add(wanted.location());
        if (wanted.location().equals(placeholder)) {
          fit(rows, wanted);
        }
      }
    }
    if (!names.contains(placeholder)) {
      throw Caller.mistake(
          "there is no placeholder %s; the pipes written so far have %s"
              .formatted(SquabException.quote(placeholder), names));
    }
    Map<String, Node> all = new HashMap<>(bindings);
    all.put(placeholder, rows);
    return new Flow(name, deliveries, all, strict);
  }

  /** Makes any of {@link FlowResult#warnings} fail the flow, before it publishes anything. */
  public Flow strict() {
    return new Flow(name, deliveries, bindings, true);
  }

  JobOptions options(Configuration configuration) {
    return new JobOptions(name, configuration, Attachments.NONE, strict);
  }

  Plan plan(Transfers transfers) {
    if (deliveries.isEmpty()) {
      throw Caller.mistake("the flow " + SquabException.quote(name) + " writes nothing");
    }
    List<Node> stores = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      Sink sink = delivery.output().sink(delivery.rows().schema(), transfers);
      stores.add(PlanBuilder.at(delivery.origin()).store(delivery.rows(), sink));
    }
    return new Plan(stores)
        .rebuild(
            (node, inputs) ->
                sourceOf(node) instanceof LateSource.Placeholder wanted
                    ? bound(wanted, node.origin())
                    : node.withInputs(inputs))
        .rebuild(
            (node, inputs) ->
                sourceOf(node) instanceof LateSource.Memory memory
                    ? PlanBuilder.at(node.origin()).scan(transfers.source(memory))
                    : node.withInputs(inputs));
  }

  private Node bound(LateSource.Placeholder wanted, Origin origin) {
    Node rows = bindings.get(wanted.location());
    if (rows == null) {
      throw new SquabException(origin, "this placeholder has no input; see Flow.bind", null);
    }
    return fit(rows, wanted);
  }

  private static Node fit(Node rows, LateSource.Placeholder wanted) {
    Scope scope = new Scope(new Fields(rows.schema()), rows.origin());
    List<Expression> columns = new ArrayList<>();
    for (Field field : wanted.schema().fields()) {
      columns.add(scope.expect(scope.fields().column(field.name()), field.type()));
    }
    return scope.builder().project(rows, columns);
  }

  private static @Nullable Source sourceOf(Node node) {
    return node.operation() instanceof Operation.Scan scan ? scan.source() : null;
  }
}
