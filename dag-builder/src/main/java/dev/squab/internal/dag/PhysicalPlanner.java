package dev.squab.internal.dag;

import dev.squab.engine.Outline;
import dev.squab.expression.Column;
import dev.squab.expression.Literal;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.dag.PhysicalNode.Link;
import dev.squab.internal.operator.Apply;
import dev.squab.internal.operator.AttachScalar;
import dev.squab.internal.operator.Explode;
import dev.squab.internal.operator.Filter;
import dev.squab.internal.operator.Limit;
import dev.squab.internal.operator.Project;
import dev.squab.internal.operator.Scan;
import dev.squab.internal.schedule.Sizing;
import dev.squab.internal.schedule.SplitSchedule;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.io.Locations;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.task.Setting;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;

/** Chooses the operators and edges that carry out a logical plan. */
public final class PhysicalPlanner {
  /** A join's table takes several times the size of its rows. */
  private static final int BUDGET_PER_BROADCAST_BYTE = 10;

  private final Planning planning;
  private final PhysicalPlan plan;
  private final Function<Node, List<Split>> splits;

  private PhysicalPlanner(Planning planning, Function<Node, List<Split>> splits) {
    this.planning = planning;
    this.plan = planning.plan();
    this.splits = splits;
  }

  /**
   * Plans the stages of a job.
   *
   * @param splits the listing of each scan
   * @param configuration with the tasks' memory and the slots filled in
   */
  public static StagedPlan plan(
      Plan logical, Function<Node, List<Split>> splits, Configuration configuration) {
    Sizing sizing =
        new Sizing(
            0,
            (int) Setting.TASKS_PER_STAGE.get(configuration),
            Setting.TASK_MIN_BYTES.get(configuration),
            Setting.TASK_MAX_BYTES.get(configuration));
    long broadcastBytes =
        Math.min(
            Setting.BROADCAST_MAX_BYTES.get(configuration),
            Setting.TASK_MEMORY_BYTES.get(configuration) / BUDGET_PER_BROADCAST_BYTE);
    Planning planning =
        new Planning(
            new PhysicalPlan(sizing),
            new Estimates(logical, splits),
            VisibleOrder.in(logical),
            broadcastBytes);
    PhysicalPlanner planner = new PhysicalPlanner(planning, splits);
    Map<Node, Rows> planned = new HashMap<>();
    for (Node node : logical.nodes()) {
      planned.put(node, planner.plan(node, node.inputs().stream().map(planned::get).toList()));
    }
    return new StagedPlan(planning.plan());
  }

  private Rows plan(Node node, List<Rows> inputs) {
    Operation operation = node.operation();
    if (operation instanceof Operation.Scan scan) {
      return scan(node, scan.source());
    } else if (operation instanceof Operation.Union) {
      return Rows.union(inputs);
    } else if (operation instanceof Operation.Aggregate aggregate) {
      return new GroupPlanner(planning).aggregate(node, aggregate, inputs.get(0));
    } else if (operation instanceof Operation.Group group) {
      return new GroupPlanner(planning).group(node, group, inputs);
    } else if (operation instanceof Operation.Join join) {
      return new JoinPlanner(planning, node, join, inputs).plan();
    } else if (operation instanceof Operation.Sort sort) {
      return new OrderPlanner(planning).sort(node, sort, inputs.get(0));
    } else if (operation instanceof Operation.Limit limit) {
      return new OrderPlanner(planning).limit(node, limit, inputs.get(0));
    } else if (operation instanceof Operation.Rank rank) {
      return new OrderPlanner(planning).rank(node, rank, inputs.get(0));
    } else if (operation instanceof Operation.AttachScalar) {
      return attachScalar(node, inputs.get(0), inputs.get(1));
    }
    return streaming(node, inputs.get(0));
  }

  private Rows scan(Node node, Source source) {
    SplitSchedule schedule = SplitSchedule.of(splits.apply(node), plan.sizing());
    Label label =
        new Label(node.origin(), Outline.Role.SOURCE, "load", Locations.display(source.location()));
    return new Rows(
        List.of(plan.drive(label, new Scan(source), () -> schedule)),
        schedule.assignments().size() == 1,
        null);
  }

  private Rows attachScalar(Node node, Rows input, Rows scalar) {
    Node relation = node.inputs().get(1);
    // Two rows are enough to tell that there is more than one.
    OperatorFactory firstTwo = new Limit(new Literal(2L, ScalarType.LONG));
    Rows few =
        scalar.oneTask()
            ? scalar
            : Rows.of(plan.operate(Label.of(node, "limit", "2"), firstTwo, scalar));
    Link link = plan.broadcast(node, few, relation.schema().size());
    Rows rows = plan.independentOf(link, node, input, node.input().schema().size());
    String name = Descriptions.aliasBefore(node, relation);
    return rows.through(
        plan.operate(
            Label.of(node, "attach scalar", name),
            new AttachScalar(link.exchange(), name),
            rows,
            link));
  }

  private Rows streaming(Node node, Rows input) {
    Operation operation = node.operation();
    Schema schema = node.input().schema();
    if (operation instanceof Operation.Project project) {
      Label label =
          Label.of(node, "project", Descriptions.expressions(project.expressions(), schema));
      List<Integer> copied =
          project.expressions().stream()
              .map(output -> output instanceof Column column ? column.index() : -1)
              .toList();
      return input.through(
          plan.operate(label, new Project(project.expressions()), input), copied::indexOf);
    } else if (operation instanceof Operation.Filter filter) {
      Label label = Label.of(node, "filter", Descriptions.expression(filter.condition(), schema));
      return input.through(plan.operate(label, new Filter(filter.condition()), input));
    } else if (operation instanceof Operation.Explode explode) {
      PhysicalNode step =
          plan.operate(
              Label.of(node, "flatten", schema.name(explode.column())),
              new Explode(explode.column()),
              input);
      return input.through(step, column -> column == explode.column() ? -1 : column);
    } else if (operation instanceof Operation.Apply apply) {
      Label label = Label.of(node, "transform", apply.transform().name());
      return input.through(plan.operate(label, new Apply(apply.transform()), input), column -> -1);
    }
    Sink sink = ((Operation.Store) operation).sink();
    return Rows.of(
        plan.write(
            new Label(
                node.origin(), Outline.Role.SINK, "store", Locations.display(sink.location())),
            sink,
            input));
  }
}
