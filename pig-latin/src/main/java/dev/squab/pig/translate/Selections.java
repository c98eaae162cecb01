package dev.squab.pig.translate;

import dev.squab.builtin.Casts;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.SortKey;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.io.IOException;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOLimit;

/** The operators that keep some of a relation's rows: FILTER, SPLIT, LIMIT and DISTINCT. */
final class Selections {
  private Selections() {}

  /** FILTER and a branch of SPLIT. Pig's parser makes filters of SAMPLE and ASSERT too. */
  static Relation filter(Statement statement, LogicalExpressionPlan plan) throws IOException {
    RelationScope scope = new RelationScope(statement, statement.input());
    Expression condition = new Expressions(statement, scope).translate(plan);
    return condition.equals(Literal.TRUE)
        ? statement.input()
        : statement.output(statement.builder().filter(scope.node(), condition), scope.row());
  }

  static Relation limit(Statement statement, LOLimit limit) throws IOException {
    if (limit.getLimitPlan() == null
        && statement.input().node().operation() instanceof Operation.Union) {
      return limitUnion(statement, limit.getLimit());
    }
    RelationScope scope = new RelationScope(statement, statement.input());
    Expression count = count(statement, new Expressions(statement, scope), limit);
    return statement.output(statement.builder().limit(scope.node(), count), scope.row());
  }

  /** Pig keeps the least of each input's first rows, so the order of the inputs does not matter. */
  private static Relation limitUnion(Statement statement, long count) {
    PlanBuilder builder = statement.builder();
    Node heads =
        builder.union(
            statement.input().node().inputs().stream()
                .map(input -> builder.limit(input, count))
                .toList());
    List<PlanBuilder.Ordered> order =
        heads.columns().stream().map(column -> new PlanBuilder.Ordered(column, false)).toList();
    return statement
        .input()
        .with(builder.limit(builder.sort(heads, order, Tasks.AUTOMATIC), count));
  }

  static Expression count(Statement statement, Expressions expressions, LOLimit limit)
      throws IOException {
    if (limit.getLimitPlan() == null) {
      return new Literal(limit.getLimit(), ScalarType.LONG);
    }
    return statement
        .builder()
        .call(Casts.to(ScalarType.LONG, "the limit"), expressions.translate(limit.getLimitPlan()));
  }

  static Relation distinct(Statement statement, LODistinct distinct) throws FrontendException {
    Relation input = statement.input();
    PlanBuilder builder = statement.builder();
    if (distinct.getCustomPartitioner() == null || input.packed()) {
      return input.with(
          builder.distinct(
              input.node(), statement.partitionedTasks(1).withKeyOrder(SortKey.Direction.GROUPED)));
    }
    // The partitioner's key is a tuple, even of one field.
    Node rows = builder.project(input.node(), List.of(input.row().whole()));
    Node kept =
        builder.distinct(
            rows, statement.partitionedTasks(1).withKeyOrder(SortKey.Direction.GROUPED));
    return statement.output(kept, new Row.Packed(kept.column(0)).fit(distinct.getSchema()));
  }
}
