package dev.squab.internal.dag;

import dev.squab.engine.Outline;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.dag.PhysicalNode.Link;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.join.AdaptiveJoin;
import dev.squab.internal.join.BroadcastJoin;
import dev.squab.internal.join.JoinSides;
import dev.squab.internal.join.ShuffleJoin;
import dev.squab.internal.schedule.PartitionSchedule;
import dev.squab.internal.schedule.Schedule;
import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.stage.Driver;
import dev.squab.plan.JoinHint;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Plans one join. A side that is surely small is broadcast, and one that is surely large is
 * partitioned. In between, the choice waits until that side has been computed.
 */
final class JoinPlanner {
  /** By how much an estimate may be too high. */
  private static final int DOUBT = 8;

  /** By how much an estimate may be too low, where steps that multiply rows come before. */
  private static final int WIDE_DOUBT = 256;

  private final Planning planning;
  private final PhysicalPlan plan;
  private final Node node;
  private final Operation.Join join;
  private final Input build;
  private final Input probe;
  private final JoinSides sides;
  private final Sizing sizing;

  private record Input(Node node, Rows rows, JoinSides.Side side, Estimates.Size size) {}

  JoinPlanner(Planning planning, Node node, Operation.Join join, List<Rows> inputs) {
    this.planning = planning;
    this.plan = planning.plan();
    this.node = node;
    this.join = join;
    Input left = input(node.input(), inputs.get(0), join.leftKeys(), join.kind().keepsLeft());
    Input right =
        input(node.inputs().get(1), inputs.get(1), join.rightKeys(), join.kind().keepsRight());
    // A side whose unmatched rows are kept cannot be broadcast: no task would know them all.
    boolean buildLeft =
        left.side.kept() == right.side.kept()
            ? join.hint() != JoinHint.SMALL_RIGHT && left.size.likely() < right.size.likely()
            : right.side.kept();
    this.build = buildLeft ? left : right;
    this.probe = buildLeft ? right : left;
    this.sides = new JoinSides(build.side, probe.side, buildLeft);
    this.sizing = planning.sizing(node, join.tasks());
  }

  Rows plan() {
    boolean hinted = join.hint() == JoinHint.SMALL_RIGHT && !sides.buildIsLeft();
    if (build.side.kept()) {
      return partitioned("both sides keep their unmatched rows");
    } else if (join.leftKeys().isEmpty()) {
      return broadcast(spreadForProduct(), "every pair of rows is wanted");
    } else if (!hinted && planning.isBinding(node, join.tasks())) {
      return partitioned("the script sets its tasks");
    } else if (build.size.atMost() <= planning.broadcastBytes()) {
      return broadcast(
          probe.rows, name(build) + " is at most " + Descriptions.bytes(build.size.atMost()));
    } else if (build.size.likely() * WIDE_DOUBT <= (double) planning.broadcastBytes()) {
      return broadcast(
          probe.rows, name(build) + " is about " + Descriptions.bytes(build.size.likely()));
    } else if (!hinted && build.size.likely() > (double) DOUBT * planning.broadcastBytes()) {
      return partitioned(name(build) + " is about " + Descriptions.bytes(build.size.likely()));
    }
    return adaptive();
  }

  private Rows broadcast(Rows probeRows, String reason) {
    Link link = plan.broadcast(node, build.rows, build.side.width());
    Rows rows = plan.independentOf(link, node, probeRows, probe.side.width());
    PhysicalNode joined =
        plan.operate(
            label("broadcast join", reason), new BroadcastJoin(link.exchange(), sides), rows, link);
    // A table that does not fit holds rows back past the end of their round.
    return rows.through(joined, column -> -1);
  }

  private Rows adaptive() {
    Link built = send(build);
    if (plan.dependsOn(built, probe.rows)) {
      return partitioned(built, send(probe), "both sides come from the same rows");
    }
    String size = Descriptions.bytes((double) planning.broadcastBytes());
    Exchange probed = plan.exchange(probe.side.width(), routing(probe));
    PhysicalNode early =
        plan.operate(
            label("broadcast join", "used if " + name(build) + " turns out under " + size),
            new AdaptiveJoin(
                new BroadcastJoin(built.exchange(), sides), planning.broadcastBytes(), probed),
            probe.rows,
            new Link(built.writer(), built.exchange(), Outline.EdgeKind.BROADCAST));
    Rows late =
        partitioned(
            built,
            new Link(early, probed, Outline.EdgeKind.UNORDERED),
            "used if " + name(build) + " turns out over " + size);
    return Rows.union(List.of(Rows.of(early), late));
  }

  private Rows partitioned(String reason) {
    return partitioned(send(build), send(probe), reason);
  }

  private Rows partitioned(Link built, Link probed, String reason) {
    AtomicBoolean keepKeysWhole = new AtomicBoolean();
    Supplier<Schedule> schedule =
        () -> {
          // The side that is copied to several tasks must not be one that keeps unmatched rows.
          List<Boolean> divisible =
              List.of(
                  !keepKeysWhole.get() && !probe.side.kept(),
                  !keepKeysWhole.get() && !build.side.kept());
          return new PartitionSchedule(
              List.of(built.exchange(), probed.exchange()), divisible, sizing);
        };
    Driver driver = new ShuffleJoin(built.exchange(), probed.exchange(), sides);
    PhysicalNode joined = plan.drive(label("hash join", reason), driver, schedule, built, probed);
    boolean reusable = join.hint() != JoinHint.SKEWED && join.tasks().partitioner() == null;
    return new Rows(
        List.of(joined),
        false,
        reusable ? new Rows.Clustering(outputKeys(), () -> keepKeysWhole.set(true)) : null);
  }

  /** The key columns of the output that padding never turns null. */
  private List<List<Integer>> outputKeys() {
    List<List<Integer>> keys = new ArrayList<>();
    if (!join.kind().keepsRight()) {
      keys.add(join.leftKeys());
    }
    if (!join.kind().keepsLeft()) {
      keys.add(join.rightKeys().stream().map(key -> key + node.input().schema().size()).toList());
    }
    return keys;
  }

  /** A product is far more work than its input's bytes would suggest. */
  private Rows spreadForProduct() {
    int tasks = sizing.tasks((long) planning.estimates().of(node).likely() / DOUBT);
    if (sizing.exact() == 0 && tasks <= sizing.tasks((long) probe.size.likely())) {
      return probe.rows;
    }
    Sizing spread = sizing.exact() > 0 ? sizing : sizing.exactly(Math.min(tasks, sizing.slots()));
    Exchange.Routing routing =
        new Exchange.ByHash(
            PlanBuilder.indexes(0, probe.side.width()), planning.segments(node, spread));
    return Rows.of(
        plan.receive(
            node, plan.send(node, probe.rows, probe.side.width(), routing, "evenly"), spread));
  }

  private Link send(Input input) {
    int width = input.side.width();
    Rows rows =
        join.tasks().partitioner() == null
            ? input.rows
            : planning.withChosenTask(node, input.rows, width, input.side.keys(), join.tasks());
    return plan.send(
        node, rows, width, routing(input), Descriptions.by(input.side.keys(), input.node.schema()));
  }

  private Exchange.Routing routing(Input input) {
    return join.tasks().partitioner() == null
        ? new Exchange.ByHash(input.side.keys(), planning.partitions(node, sizing))
        : new Exchange.ByColumn(input.side.width(), join.tasks().count());
  }

  private Label label(String operator, String reason) {
    return Label.of(
        node,
        operator,
        Descriptions.join(join, node.input().schema(), node.inputs().get(1).schema())
            + "; "
            + reason);
  }

  private String name(Input input) {
    String alias = Descriptions.aliasBefore(node, input.node);
    return alias.isEmpty() ? "the smaller side" : alias;
  }

  private Input input(Node input, Rows rows, List<Integer> keys, boolean kept) {
    return new Input(
        input,
        rows,
        new JoinSides.Side(input.schema().size(), keys, kept),
        planning.estimates().of(input));
  }
}
