package dev.squab.internal.dag;

import dev.squab.expression.SortKey;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.dag.PhysicalNode.Link;
import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.operator.CountRuns;
import dev.squab.internal.operator.Limit;
import dev.squab.internal.operator.Rank;
import dev.squab.internal.operator.ReadRuns;
import dev.squab.internal.operator.SortedRows;
import dev.squab.internal.schedule.RangeSchedule;
import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.type.Schema;
import java.util.List;

/** Plans what depends on the order of all rows: sort, limit and rank. */
final class OrderPlanner {
  private final Planning planning;
  private final PhysicalPlan plan;

  OrderPlanner(Planning planning) {
    this.planning = planning;
    this.plan = planning.plan();
  }

  Rows sort(Node node, Operation.Sort sort, Rows input) {
    if (sort.limit() != Operation.Sort.NO_LIMIT) {
      return Rows.inOneTask(
          sorted(
              node,
              input,
              sort.keys(),
              sort.limit(),
              RangeSchedule.Cuts.ANYWHERE,
              plan.sizing().exactly(1)));
    }
    return Rows.of(
        sorted(
            node,
            input,
            sort.keys(),
            sort.limit(),
            RangeSchedule.Cuts.ANYWHERE,
            planning.sizing(node, sort.tasks())));
  }

  Rows limit(Node node, Operation.Limit limit, Rows input) {
    Label label = Label.of(node, "limit", Descriptions.expression(limit.count(), node.schema()));
    Rows limited = input.through(plan.operate(label, new Limit(limit.count()), input));
    if (input.oneTask()) {
      return limited;
    }
    Rows gathered =
        Rows.of(
            plan.forward(
                node, limited, node.schema().size(), plan.sizing().exactly(1), "to one task"));
    return Rows.inOneTask(plan.operate(label, new Limit(limit.count()), gathered));
  }

  /** A task can rank its rows once it knows what the tasks before it have counted. */
  Rows rank(Node node, Operation.Rank rank, Rows input) {
    Sizing sizing = planning.sizing(node, rank.tasks());
    Rows ordered =
        rank.keys().isEmpty()
            ? input
            : Rows.of(
                sorted(
                    node,
                    input,
                    rank.keys(),
                    Operation.Sort.NO_LIMIT,
                    RangeSchedule.Cuts.BETWEEN_KEYS,
                    sizing));
    OperatorFactory count = new CountRuns(rank.dense() ? rank.keys() : List.of(), rank.dense());
    Link counts =
        plan.broadcast(
            node,
            Rows.of(plan.operate(Label.of(node, "count", "in each task"), count, ordered)),
            1);
    Rows rows =
        Rows.of(
            plan.forward(
                node, ordered, node.input().schema().size(), sizing, "to wait for the counts"));
    String detail =
        (rank.dense() ? "dense " : "") + Descriptions.order(rank.keys(), node.input().schema());
    return Rows.of(
        plan.operate(
            Label.of(node, "rank", detail),
            new Rank(rank.keys(), rank.dense(), counts.exchange()),
            rows,
            counts));
  }

  private PhysicalNode sorted(
      Node node,
      Rows input,
      List<SortKey> keys,
      long limit,
      RangeSchedule.Cuts cuts,
      Sizing sizing) {
    Schema schema = node.input().schema();
    boolean top = limit != Operation.Sort.NO_LIMIT;
    String detail = Descriptions.order(keys, schema) + (top ? ", first " + limit : "");
    Link link =
        plan.send(
            node,
            input,
            schema.size(),
            new Exchange.Ordered(keys, top ? 1 : planning.segments(node, sizing), limit),
            detail);
    Driver merge = new ReadRuns(link.exchange(), new SortedRows(schema.size(), limit));
    return plan.drive(
        Label.of(node, "merge runs", detail),
        merge,
        () -> new RangeSchedule(link.exchange(), cuts, sizing),
        link);
  }
}
