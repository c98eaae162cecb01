package dev.squab.pig.translate;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.plan.JoinHint;
import dev.squab.plan.JoinKind;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LOCross;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/** JOIN and CROSS, as a chain of joins of two inputs. */
final class Joins {
  private Joins() {}

  static Relation join(Statement statement, LOJoin join) throws IOException {
    List<Keys> inputs = new ArrayList<>();
    for (LogicalRelationalOperator input : Operators.inputs(join)) {
      int index = inputs.size();
      if (!join.getInnerFlags()[index] && input.getSchema() == null) {
        throw new SquabException(
            "Input (%s) on which outer join is desired should have a valid schema"
                .formatted(input.getAlias()));
      }
      inputs.add(Keys.of(statement, statement.relation(input), join.getJoinPlan(index)));
    }
    boolean shuffles =
        switch (join.getJoinType()) {
          case REPLICATED, MERGE, MERGESPARSE -> false;
          default -> true;
        };
    Tasks tasks =
        shuffles ? statement.partitionedTasks(inputs.get(0).written().size()) : Tasks.AUTOMATIC;
    return chain(statement, join, inputs, kind(join), hint(join), tasks);
  }

  static Relation cross(Statement statement, LOCross cross) throws IOException {
    List<Keys> inputs =
        statement.inputs().stream()
            .map(input -> new Keys(input.node(), input.row(), List.of()))
            .toList();
    return chain(statement, cross, inputs, JoinKind.INNER, JoinHint.NONE, statement.tasks());
  }

  /** Joins each input in turn on the keys of the first. */
  private static Relation chain(
      Statement statement,
      LogicalRelationalOperator operator,
      List<Keys> inputs,
      JoinKind kind,
      JoinHint hint,
      Tasks tasks)
      throws FrontendException {
    PlanBuilder builder = statement.builder();
    List<Integer> tuples = Keys.tuples(inputs);
    List<LogicalRelationalOperator> operators = Operators.inputs(operator);
    List<Side> sides = new ArrayList<>();
    for (Keys input : inputs) {
      sides.add(Side.of(statement, input, tuples, operators.get(sides.size()).getSchema()));
    }
    Side first = sides.get(0);
    Node node = first.joined.input();
    List<Row> parts = new ArrayList<>(List.of(first.row(node, 0)));
    List<Expression> keys = new ArrayList<>(first.keys(0));
    for (Side side : sides.subList(1, sides.size())) {
      int start = node.schema().size();
      if (kind.keepsRight()) {
        keys.addAll(side.keys(start));
      }
      node =
          builder.join(
              kind, new PlanBuilder.Joined(node, first.joined.keys()), side.joined, hint, tasks);
      parts.add(side.row(node, start));
    }
    if (!keys.isEmpty() && hint != JoinHint.SMALL_RIGHT && feedsCommand(operator)) {
      node = gather(builder, node, keys, Tasks.exactly(tasks.count()));
    }
    return statement.output(node, statement.concatenate(parts));
  }

  /** The same rows, with equal keys together. A sort might divide a frequent key among tasks. */
  private static Node gather(PlanBuilder builder, Node rows, List<Expression> keys, Tasks tasks) {
    MakeTuple row = MakeTuple.of(rows.columns());
    Node groups = builder.group(List.of(new PlanBuilder.Grouped(rows, keys, row)), tasks);
    Node elements = builder.explode(groups, keys.size());
    List<Integer> fields = PlanBuilder.indexes(0, row.fields().size());
    Row element = new Row.Packed(elements.column(keys.size()));
    return builder.project(elements, Projections.pick(element, fields, row.type()).fields());
  }

  /** A command may count on what Pig's shuffle gives it: equal keys one after another. */
  private static boolean feedsCommand(LogicalRelationalOperator join) {
    return Operators.readersBeyond(
            join,
            reader ->
                reader instanceof LOForEach
                    || reader instanceof LOFilter
                    || reader instanceof LOSplit
                    || reader instanceof LOSplitOutput)
        .stream()
        .anyMatch(LOStream.class::isInstance);
  }

  /** An input as the columns of its row, followed by those keys that have to be computed. */
  private record Side(PlanBuilder.Joined joined, int width, boolean packed) {
    static Side of(
        Statement statement, Keys input, List<Integer> tuples, @Nullable LogicalSchema schema) {
      // A ragged row with a schema would shift the columns of the inputs after it.
      Row row = schema == null ? input.row() : input.row().fit(schema);
      List<Expression> columns = new ArrayList<>(row.columns());
      List<Expression> keys = new ArrayList<>();
      for (Expression key : input.matching(statement, tuples)) {
        if (!columns.contains(key)) {
          columns.add(key);
        }
        keys.add(new Column(columns.indexOf(key), key.type()));
      }
      Node node =
          Relation.of(statement.builder(), input.node(), new Row.Fixed(columns), List.of()).node();
      return new Side(
          new PlanBuilder.Joined(node, keys), row.columns().size(), row instanceof Row.Packed);
    }

    /** This side's keys, in a node that has its columns from the given one on. */
    List<Expression> keys(int start) {
      return joined.keys().stream()
          .<Expression>map(key -> new Column(start + ((Column) key).index(), key.type()))
          .toList();
    }

    Row row(Node node, int start) {
      return packed
          ? new Row.Packed(node.column(start))
          : new Row.Fixed(node.columns().subList(start, start + width));
    }
  }

  /** Pig's flags tell which inputs must have a match. */
  private static JoinKind kind(LOJoin join) {
    boolean[] required = join.getInnerFlags();
    if (required[0]) {
      return required[1] ? JoinKind.INNER : JoinKind.LEFT;
    }
    return required[1] ? JoinKind.RIGHT : JoinKind.FULL;
  }

  private static JoinHint hint(LOJoin join) {
    return switch (join.getJoinType()) {
      case REPLICATED -> JoinHint.SMALL_RIGHT;
      case SKEWED -> JoinHint.SKEWED;
      default -> JoinHint.NONE;
    };
  }
}
