package dev.squab.internal.dag;

import dev.squab.engine.Outline;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.schedule.Schedule;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.io.Sink;
import dev.squab.plan.Node;
import dev.squab.task.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One step of the physical plan. It runs in the stage of every driver whose rows reach it without
 * crossing an edge, so what follows a union runs once for each of the union's branches.
 */
final class PhysicalNode {
  /** An exchange, and the node that writes it. */
  record Link(PhysicalNode writer, Exchange exchange, Outline.EdgeKind kind) {}

  /** What users are told of a step. */
  record Label(Origin origin, Outline.Role role, String operator, String detail) {
    static Label of(Node node, String operator, String detail) {
      return new Label(node.origin(), Outline.Role.INNER, operator, detail);
    }
  }

  /** What a node does. */
  sealed interface Action {}

  /** Starts a stage. The schedule is asked for last, when the rest of the plan is known. */
  record Drive(Driver driver, Supplier<Schedule> schedule) implements Action {}

  /** Works on the rows that are pushed into it. */
  record Operate(OperatorFactory factory) implements Action {}

  /** Stores rows, in parts that are numbered apart for each of its stages. */
  record Write(Sink sink) implements Action {}

  final int id;
  final Label label;
  final Action action;
  final List<PhysicalNode> inputs;
  final List<Link> reads;

  /** The nodes that start the stages in which this one runs, in the order of their rows. */
  final Set<PhysicalNode> drivers = new LinkedHashSet<>();

  PhysicalNode(int id, Label label, Action action, List<PhysicalNode> inputs, List<Link> reads) {
    this.id = id;
    this.label = label;
    this.action = action;
    this.inputs = inputs;
    this.reads = reads;
    if (action instanceof Drive) {
      drivers.add(this);
    }
    inputs.forEach(input -> drivers.addAll(input.drivers));
  }
}
