package dev.squab.internal.dag;

import static java.util.Objects.requireNonNull;

import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.dag.PhysicalNode.Label;
import dev.squab.internal.operator.Project;
import dev.squab.internal.schedule.Sizing;
import dev.squab.plan.Node;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What the planners of the different operations share.
 *
 * @param visible the nodes whose order of rows, and spread over tasks, a user can see
 * @param broadcastBytes the most that every task should hold of a join's side
 */
record Planning(PhysicalPlan plan, Estimates estimates, Set<Node> visible, long broadcastBytes) {
  /** A partition of this size makes a table that fits the caches. */
  private static final double PARTITION_BYTES = 4 << 20;

  /** Leaves room to balance tasks, and to add some when the estimate is too low. */
  private static final int PARTITIONS_PER_TASK = 16;

  private static final int MAX_PARTITIONS = 1024;

  /** The sizing of the stage that computes a node. */
  Sizing sizing(Node node, Tasks tasks) {
    return isBinding(node, tasks) ? plan.sizing().exactly(tasks.count()) : plan.sizing();
  }

  /** Whether the user's number of tasks for a node holds. */
  boolean isBinding(Node node, Tasks tasks) {
    return tasks.partitioner() != null || (tasks.count() > 0 && visible.contains(node));
  }

  /** Into how many hash partitions to cut a node's inputs. */
  int partitions(Node node, Sizing sizing) {
    return Math.max(
        segments(node, sizing),
        (int) Math.min(MAX_PARTITIONS / 4.0, inputBytes(node) / PARTITION_BYTES));
  }

  /** Into how many pieces to cut the sorted runs of a node's inputs. */
  int segments(Node node, Sizing sizing) {
    int tasks = Math.max(sizing.slots(), sizing.tasks((long) inputBytes(node)));
    return Math.max(tasks, Math.min(MAX_PARTITIONS, PARTITIONS_PER_TASK * tasks));
  }

  /** Adds a last column: the task that the user's partitioner picks for each row's keys. */
  Rows withChosenTask(Node node, Rows rows, int width, List<Integer> keys, Tasks tasks) {
    List<Expression> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      columns.add(new Column(column, ScalarType.UNTYPED));
    }
    List<Expression> arguments = new ArrayList<>(keys.stream().map(columns::get).toList());
    arguments.add(new Literal(tasks.count(), ScalarType.INT));
    ScalarFunction partitioner = requireNonNull(tasks.partitioner());
    columns.add(new Call(partitioner, arguments, node.origin()));
    Label label = Label.of(node, "partition", partitioner.name());
    return Rows.of(plan.operate(label, new Project(columns), rows));
  }

  private double inputBytes(Node node) {
    return node.inputs().stream().mapToDouble(input -> estimates.of(input).likely()).sum();
  }
}
