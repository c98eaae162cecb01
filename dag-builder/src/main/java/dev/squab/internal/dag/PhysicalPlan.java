package dev.squab.internal.dag;

import dev.squab.engine.Outline;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.dag.PhysicalNode.Link;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.operator.ReadBlocks;
import dev.squab.internal.operator.Send;
import dev.squab.internal.schedule.ForwardSchedule;
import dev.squab.internal.schedule.PartitionSchedule;
import dev.squab.internal.schedule.Schedule;
import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.io.Sink;
import dev.squab.plan.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The physical nodes as they are added, and which stages wait for which. */
final class PhysicalPlan {
  private final Sizing sizing;
  private final List<PhysicalNode> nodes = new ArrayList<>();
  private final Map<PhysicalNode, Set<PhysicalNode>> waitsFor = new HashMap<>();
  private int exchanges;

  PhysicalPlan(Sizing sizing) {
    this.sizing = sizing;
  }

  /** How stages are sized by default. */
  Sizing sizing() {
    return sizing;
  }

  /** Every node, after those that it reads. */
  List<PhysicalNode> nodes() {
    return nodes;
  }

  /** The drivers of the stages that must finish before this driver's starts. */
  Set<PhysicalNode> waitsFor(PhysicalNode driver) {
    return waitsFor.computeIfAbsent(driver, key -> new LinkedHashSet<>());
  }

  Exchange exchange(int width, Exchange.Routing routing) {
    return new Exchange(exchanges++, width, routing);
  }

  PhysicalNode drive(Label label, Driver driver, Supplier<Schedule> schedule, Link... reads) {
    return add(label, new PhysicalNode.Drive(driver, schedule), List.of(), List.of(reads));
  }

  /** Adds an operator. If it reads an exchange, its input must be {@link #independentOf} that. */
  PhysicalNode operate(Label label, OperatorFactory operator, Rows input, Link... reads) {
    return add(label, new PhysicalNode.Operate(operator), input.tails(), List.of(reads));
  }

  PhysicalNode write(Label label, Sink sink, Rows input) {
    return add(label, new PhysicalNode.Write(sink), input.tails(), List.of());
  }

  Link send(Node node, Rows input, int width, Exchange.Routing routing, String detail) {
    Exchange exchange = exchange(width, routing);
    boolean ordered = routing instanceof Exchange.Ordered;
    PhysicalNode writer =
        operate(Label.of(node, ordered ? "sort runs" : "send", detail), new Send(exchange), input);
    return new Link(
        writer, exchange, ordered ? Outline.EdgeKind.ORDERED : Outline.EdgeKind.UNORDERED);
  }

  Link broadcast(Node node, Rows input, int width) {
    Link sent = send(node, input, width, new Exchange.Together(), "to every task");
    return new Link(sent.writer(), sent.exchange(), Outline.EdgeKind.BROADCAST);
  }

  /** Hands rows on, in their order, to a new stage. */
  PhysicalNode forward(Node node, Rows input, int width, Sizing tasks, String why) {
    Link link = send(node, input, width, new Exchange.Together(), why);
    Exchange exchange = link.exchange();
    return drive(
        Label.of(node, "receive", "in order"),
        new ReadBlocks(exchange),
        () -> new ForwardSchedule(exchange, tasks),
        link);
  }

  /** Reads a hash-partitioned exchange in a new stage. */
  PhysicalNode receive(Node node, Link link, Sizing tasks) {
    Exchange exchange = link.exchange();
    return drive(
        Label.of(node, "receive", "by partition"),
        new ReadBlocks(exchange),
        () -> new PartitionSchedule(List.of(exchange), List.of(false), tasks),
        link);
  }

  /** Whether an exchange is complete only after some of these rows have been made. */
  boolean dependsOn(Link link, Rows rows) {
    Set<PhysicalNode> upstream = new HashSet<>(link.writer().drivers);
    for (Deque<PhysicalNode> pending = new ArrayDeque<>(upstream); !pending.isEmpty(); ) {
      waitsFor(pending.pop()).stream().filter(upstream::add).forEach(pending::push);
    }
    return rows.tails().stream().anyMatch(tail -> !Collections.disjoint(tail.drivers, upstream));
  }

  /** The rows in stages that can wait for an exchange: a later one, if theirs help to write it. */
  Rows independentOf(Link link, Node node, Rows rows, int width) {
    if (!dependsOn(link, rows)) {
      return rows;
    }
    PhysicalNode later =
        forward(node, rows, width, sizing, "to wait for a broadcast that comes from the same rows");
    return new Rows(List.of(later), rows.oneTask(), null);
  }

  private PhysicalNode add(
      Label label, PhysicalNode.Action action, List<PhysicalNode> inputs, List<Link> reads) {
    PhysicalNode node = new PhysicalNode(nodes.size(), label, action, inputs, reads);
    nodes.add(node);
    for (Link link : reads) {
      node.drivers.forEach(driver -> waitsFor(driver).addAll(link.writer().drivers));
    }
    return node;
  }
}
