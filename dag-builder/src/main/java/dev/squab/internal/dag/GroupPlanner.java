package dev.squab.internal.dag;

import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.SortKey;
import dev.squab.internal.aggregate.FinalAggregation;
import dev.squab.internal.aggregate.PartialAggregation;
import dev.squab.internal.aggregate.SortedAggregation;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.dag.PhysicalNode.Link;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.operator.Groups;
import dev.squab.internal.operator.NullKeyTag;
import dev.squab.internal.operator.Project;
import dev.squab.internal.operator.ReadRuns;
import dev.squab.internal.schedule.RangeSchedule;
import dev.squab.internal.schedule.Schedule;
import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.util.ArrayList;
import java.util.List;

/** Plans aggregation and grouping. Keys are sorted only where bags need it or users can see it. */
final class GroupPlanner {
  private final Planning planning;
  private final PhysicalPlan plan;

  GroupPlanner(Planning planning) {
    this.planning = planning;
    this.plan = planning.plan();
  }

  Rows aggregate(Node node, Operation.Aggregate aggregate, Rows input) {
    List<Integer> keys = PlanBuilder.indexes(0, aggregate.keys().size());
    String detail = Descriptions.aggregate(aggregate, node.input().schema());
    boolean inKeyOrder = planning.visible().contains(node) && !keys.isEmpty();
    boolean binding = planning.isBinding(node, aggregate.tasks());
    Rows.Clustering clustering = input.clustering();
    boolean clustered = clustering != null && clustering.isImpliedBy(aggregate.keys());
    if (!binding && (clustered || input.oneTask())) {
      if (clustering != null && clustered) {
        clustering.relyOn().run();
      }
      FinalAggregation.Timing timing =
          inKeyOrder
              ? FinalAggregation.Timing.AT_END_IN_KEY_ORDER
              : clustered ? FinalAggregation.Timing.EACH_ROUND : FinalAggregation.Timing.AT_END;
      Label label = Label.of(node, "hash aggregate", detail + "; each key is in one task already");
      PhysicalNode local =
          plan.operate(
              label,
              new FinalAggregation(
                  aggregate.keys(), aggregate.calls(), true, timing, aggregate.tasks().keyOrder()),
              input);
      return input.through(
          local,
          column ->
              timing == FinalAggregation.Timing.EACH_ROUND ? aggregate.keys().indexOf(column) : -1);
    }

    Label partialLabel = Label.of(node, "partial aggregate", detail);
    Rows partial =
        Rows.of(
            plan.operate(
                partialLabel, new PartialAggregation(aggregate.keys(), aggregate.calls()), input));
    int width = node.schema().size();
    if (inKeyOrder || binding) {
      Layout layout = new Layout(width, width, keys, keys);
      Label label = Label.of(node, "merge aggregate", detail);
      return sorted(
          node,
          partial,
          layout,
          aggregate.tasks(),
          label,
          new SortedAggregation(keys.size(), aggregate.calls()));
    }
    int partitions = keys.isEmpty() ? 1 : planning.partitions(node, plan.sizing());
    Link link =
        plan.send(
            node, partial, width, new Exchange.ByHash(keys, partitions), "by hash of the keys");
    OperatorFactory merge =
        new FinalAggregation(
            keys,
            aggregate.calls(),
            false,
            FinalAggregation.Timing.EACH_ROUND,
            SortKey.Direction.GROUPED);
    PhysicalNode tail =
        plan.operate(
            Label.of(node, "hash aggregate", detail),
            merge,
            Rows.of(plan.receive(node, link, plan.sizing())));
    return new Rows(List.of(tail), keys.isEmpty(), new Rows.Clustering(List.of(keys), () -> {}));
  }

  Rows group(Node node, Operation.Group group, List<Rows> inputs) {
    int keyCount = group.inputs().get(0).keys().size();
    List<Rows> tagged = new ArrayList<>();
    for (int number = 0; number < inputs.size(); number++) {
      Operation.GroupInput side = group.inputs().get(number);
      Node input = node.inputs().get(number);
      List<Expression> keys = side.keys().stream().<Expression>map(input::column).toList();
      List<Expression> columns = new ArrayList<>(List.of(new Literal(number, ScalarType.INT)));
      columns.addAll(keys);
      columns.add(input.column(side.element()));
      columns.add(new Call(new NullKeyTag(number), keys, node.origin()));
      Label label = Label.of(node, "group input", Descriptions.by(side.keys(), input.schema()));
      tagged.add(Rows.of(plan.operate(label, new Project(columns), inputs.get(number))));
    }
    // The columns are the input's number, the keys, the element, and the tag of null keys.
    List<Integer> keys = PlanBuilder.indexes(1, 1 + keyCount);
    List<Integer> order = new ArrayList<>(keys);
    if (inputs.size() > 1) {
      order.add(keyCount + 2);
    }
    Layout layout = new Layout(keyCount + 3, keyCount + 2, keys, order);
    Label label =
        Label.of(
            node,
            "group into bags",
            Descriptions.by(PlanBuilder.indexes(0, keyCount), node.schema()));
    return sorted(
        node,
        Rows.union(tagged),
        layout,
        group.tasks(),
        label,
        new Groups(keyCount, inputs.size()));
  }

  /** Of {@code width} columns the first {@code sent} cross the edge, sorted by {@code order}. */
  private record Layout(int width, int sent, List<Integer> keys, List<Integer> order) {}

  private Rows sorted(
      Node node,
      Rows input,
      Layout layout,
      Tasks tasks,
      Label label,
      ReadRuns.Assembler assembler) {
    Sizing sizing = planning.sizing(node, tasks);
    boolean chosen = tasks.partitioner() != null;
    Rows routed =
        chosen ? planning.withChosenTask(node, input, layout.width, layout.keys, tasks) : input;
    List<SortKey> order = new ArrayList<>(SortKey.of(layout.order, tasks.keyOrder()));
    if (chosen) {
      order.add(0, new SortKey(layout.width, SortKey.Direction.GROUPED));
    }
    Exchange.Ordered routing =
        new Exchange.Ordered(order, planning.segments(node, sizing), Operation.Sort.NO_LIMIT);
    Link link = plan.send(node, routed, layout.sent, routing, "by the keys");
    Schedule schedule =
        new RangeSchedule(
            link.exchange(),
            chosen ? RangeSchedule.Cuts.AS_CHOSEN : RangeSchedule.Cuts.BETWEEN_KEYS,
            sizing);
    return Rows.of(
        plan.drive(label, new ReadRuns(link.exchange(), assembler), () -> schedule, link));
  }
}
