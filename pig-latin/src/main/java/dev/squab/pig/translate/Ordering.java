package dev.squab.pig.translate;

import dev.squab.expression.BagStep;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.BagType;
import dev.squab.type.TupleType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.FuncSpec;
import org.apache.pig.newplan.logical.relational.LORank;
import org.apache.pig.newplan.logical.relational.LOSort;

/** ORDER and RANK. */
final class Ordering {
  private Ordering() {}

  static Relation order(Statement statement, LOSort sort) throws IOException {
    RelationScope scope = new RelationScope(statement, statement.input());
    List<Expression> keys = new Expressions(statement, scope).translate(sort.getSortColPlans());
    if (sort.getUserFunc() != null) {
      return orderUsing(statement, scope, keys, sort.getUserFunc());
    }
    List<PlanBuilder.Ordered> order = ordered(keys, sort.getAscendingCols());
    Node sorted = statement.builder().sort(scope.node(), order, statement.tasks());
    return statement.output(sorted, scope.row());
  }

  static Expression nested(Statement statement, BagScope scope, LOSort sort) throws IOException {
    if (sort.getUserFunc() != null) {
      // Here Pig shows the comparator whole tuples, whatever the keys.
      Expression element = scope.row().whole();
      Expression pairs = scope.apply(new BagStep.Project(MakeTuple.of(List.of(element, element))));
      return sortUsing(statement, pairs, element, sort.getUserFunc());
    }
    List<Expression> keys = new Expressions(statement, scope).translate(sort.getSortColPlans());
    List<SortKey> order = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      order.add(new SortKey(i, !sort.getAscendingCols().get(i)));
    }
    return scope.apply(new BagStep.Sort(List.copyOf(keys), List.copyOf(order)));
  }

  static Relation rank(Statement statement, LORank rank) throws IOException {
    Relation input = statement.input();
    RelationScope scope = new RelationScope(statement, input);
    List<PlanBuilder.Ordered> order = List.of();
    if (!rank.isRowNumber()) {
      List<Expression> keys = new Expressions(statement, scope).translate(rank.getRankColPlans());
      order = ordered(keys, rank.getAscendingCol());
    }
    Tasks tasks = order.isEmpty() ? Tasks.AUTOMATIC : statement.tasks();
    Node ranked = statement.builder().rank(scope.node(), order, rank.isDenseRank(), tasks);
    return statement.output(
        ranked,
        statement.concatenate(List.of(Row.Fixed.of(ranked.column(0)), input.row(ranked, 1))));
  }

  private static List<PlanBuilder.Ordered> ordered(List<Expression> keys, List<Boolean> ascending) {
    return IntStream.range(0, keys.size())
        .mapToObj(i -> new PlanBuilder.Ordered(keys.get(i), !ascending.get(i)))
        .toList();
  }

  /** A user's order has no binary keys, so all rows are sorted as one bag. */
  private static Relation orderUsing(
      Statement statement, RelationScope scope, List<Expression> keys, FuncSpec comparator)
      throws IOException {
    PlanBuilder builder = statement.builder();
    boolean tupleKey = keys.size() == 1 && keys.get(0).type() instanceof TupleType;
    Expression key = tupleKey ? keys.get(0) : MakeTuple.of(keys);
    Expression row = scope.row().whole();
    PlanBuilder.Grouped all =
        new PlanBuilder.Grouped(
            scope.node(), List.of(Literal.TRUE), MakeTuple.of(List.of(key, row)));
    Node grouped = builder.group(List.of(all), Tasks.exactly(1));
    Expression bag = sortUsing(statement, grouped.column(1), row, comparator);
    Node sorted = builder.explode(builder.project(grouped, List.of(bag)), 0);
    if (scope.row() instanceof Row.Packed) {
      return new Relation(sorted, true);
    }
    List<Integer> fields = PlanBuilder.indexes(0, scope.row().columns().size());
    return statement.output(
        sorted, Row.inside(Projections.pick(new Row.Packed(sorted.column(0)), fields, row.type())));
  }

  private static Expression sortUsing(
      Statement statement, Expression pairs, Expression row, FuncSpec comparator) {
    TupleType element = row.type() instanceof TupleType known ? known : TupleType.ANY;
    return statement.builder().call(new SortUsing(comparator, new BagType(element)), pairs);
  }
}
