package dev.squab.pig.translate;

import com.google.common.collect.Iterators;
import dev.squab.builtin.Aggregates;
import dev.squab.builtin.Comparisons;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOSort;

/** GROUP and COGROUP, and so CUBE and ROLLUP, which Pig's parser writes in their terms. */
final class Grouping {
  private Grouping() {}

  static Relation translate(Statement statement, LOCogroup cogroup) throws IOException {
    List<Keys> inputs = new ArrayList<>();
    for (Relation input : statement.inputs()) {
      inputs.add(Keys.of(statement, input, cogroup.getExpressionPlans().get(inputs.size())));
    }
    List<Integer> tuples = inputs.size() == 1 ? List.of() : Keys.tuples(inputs);
    List<PlanBuilder.Grouped> sides = new ArrayList<>();
    for (Keys input : inputs) {
      sides.add(
          new PlanBuilder.Grouped(
              input.node(), input.matching(statement, tuples), element(input.row())));
    }
    int keyCount = inputs.get(0).written().size();
    Node node =
        statement
            .builder()
            .group(sides, tasks(statement, cogroup, inputs).withKeyOrder(keyOrder(cogroup)));

    List<Expression> keys = node.columns().subList(0, keyCount);
    List<Expression> fields = new ArrayList<>();
    fields.add(keyCount == 1 ? keys.get(0) : MakeTuple.of(keys));
    for (int i = 0; i < inputs.size(); i++) {
      Expression bag = node.column(keyCount + tuples.size() + i);
      fields.add(bag);
      if (inputs.size() > 1 && cogroup.getInner()[i]) {
        node = statement.builder().filter(node, isNotEmpty(statement, bag));
      }
    }
    return statement.output(node, new Row.Fixed(fields));
  }

  /** A packed row's type must not promise a width, as that of the tuple it came from may. */
  private static Expression element(Row row) {
    return row instanceof Row.Packed && row.whole() instanceof Column column
        ? new Column(column.index(), TupleType.ANY)
        : row.whole();
  }

  /** One key needs one task, and a collected group has no tasks of its own in Pig. */
  private static Tasks tasks(Statement statement, LOCogroup cogroup, List<Keys> inputs)
      throws IOException {
    boolean oneKey =
        inputs.stream()
            .flatMap(input -> input.written().stream())
            .allMatch(Literal.class::isInstance);
    return oneKey || cogroup.getGroupType() != LOCogroup.GROUPTYPE.REGULAR
        ? Tasks.AUTOMATIC
        : statement.partitionedTasks(inputs.get(0).written().size());
  }

  /** Pig compares keys by value only if it sorts the bags along with them, or does not shuffle. */
  private static SortKey.Direction keyOrder(LOCogroup cogroup) {
    boolean sortsBags =
        Operators.readersBeyond(cogroup, operator -> false).stream()
            .anyMatch(
                reader ->
                    reader instanceof LOForEach forEach
                        && Iterators.any(
                            forEach.getInnerPlan().getOperators(), LOSort.class::isInstance));
    return sortsBags || cogroup.getGroupType() != LOCogroup.GROUPTYPE.REGULAR
        ? SortKey.Direction.ASCENDING
        : SortKey.Direction.GROUPED;
  }

  private static Expression isNotEmpty(Statement statement, Expression bag) {
    BagStep count = new BagStep.Reduce(Aggregates.countRows(), List.of());
    Expression size = new BagExpression(bag, List.of(), count, statement.origin());
    return statement
        .builder()
        .call(Comparisons.greater(ScalarType.LONG), size, new Literal(0L, ScalarType.LONG));
  }
}
