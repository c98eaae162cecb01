package dev.squab.flow;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.expression.TupleField;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.Origin;
import dev.squab.type.TupleType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A pipe's rows by key. Each step gives the keys, followed by the fields that it computes. */
public final class Groups {
  private final Pipe pipe;
  private final Fields keys;
  private final List<Order> order;

  Groups(Pipe pipe, Fields keys, List<Order> order) {
    this.pipe = pipe;
    this.keys = keys;
    this.order = order;
  }

  /** A row for each group. Rows are aggregated as they are read, and no group is ever held. */
  public Pipe aggregate(Aggregate first, Aggregate... more) {
    if (!order.isEmpty()) {
      throw Caller.mistake("aggregates see rows in any order; after sortedBy() use apply()");
    }
    Scope scope = pipe.scope();
    List<Aggregate> aggregates = Stream.concat(Stream.of(first), Stream.of(more)).toList();
    List<AggregateCall> calls = aggregates.stream().map(each -> each.in(scope)).toList();
    Node totals =
        scope
            .builder()
            .aggregate(pipe.node, pipe.fields().columns(keys.names()), calls, Tasks.AUTOMATIC);
    List<String> names = new ArrayList<>(keys.names());
    aggregates.forEach(each -> names.add(each.name));
    return pipe.then(scope.builder().project(totals, totals.columns(), names));
  }

  /** Sorts the rows within each group, for {@link #apply} or {@link #cogroup}. */
  public Groups sortedBy(Order first, Order... more) {
    List<Order> all = Stream.concat(Stream.of(first), Stream.of(more)).toList();
    all.forEach(key -> pipe.fields().index(key.field));
    return new Groups(pipe, keys, all);
  }

  /** Calls a function on each group's rows. */
  public Pipe apply(Fields emitted, GroupFunction function) {
    Fields fields = pipe.fields();
    return call(
        List.of(this),
        List.of(grouped(fields.columns(keys.names()))),
        emitted,
        (key, out) -> function.apply(key, out.rows(0, fields), out));
  }

  /**
   * Calls a function on the rows of both pipes for each key that either has. As in a join, the keys
   * have the same names on both sides, and one that holds a null matches nothing.
   */
  public Pipe cogroup(Groups right, Fields emitted, CogroupFunction function) {
    if (!Set.copyOf(keys.names()).equals(Set.copyOf(right.keys.names()))) {
      throw Caller.mistake(
          "a cogroup needs the same keys on both sides, not " + keys + " and " + right.keys);
    }
    Fields leftFields = pipe.fields();
    Fields rightFields = right.pipe.fields();
    Pipe called =
        call(
            List.of(this, right),
            List.of(
                grouped(Combinations.widened(keys.names(), pipe, right.pipe)),
                right.grouped(Combinations.widened(keys.names(), right.pipe, pipe))),
            emitted,
            (key, out) ->
                function.apply(key, out.rows(0, leftFields), out.rows(1, rightFields), out));
    return called.then(called.node, right.pipe.traps);
  }

  private PlanBuilder.Grouped grouped(List<Expression> keyValues) {
    Expression element = new MakeTuple(pipe.node.columns(), new TupleType(pipe.node.schema()));
    return new PlanBuilder.Grouped(pipe.node, keyValues, element);
  }

  private Pipe call(
      List<Groups> sides, List<PlanBuilder.Grouped> inputs, Fields emitted, UserStep.Body body) {
    Scope scope = pipe.scope();
    Node groups = scope.builder().group(inputs, Tasks.AUTOMATIC);
    List<Expression> columns = new ArrayList<>(groups.columns());
    List<String> names = new ArrayList<>(keys.names());
    for (Groups side : sides) {
      columns.set(names.size(), side.sorted(columns.get(names.size()), scope.origin()));
      names.add("rows");
    }
    Node ready = scope.builder().project(groups, columns, names);
    Fields given = new Fields(ready.schema().select(PlanBuilder.indexes(0, keys.size())));
    return Functions.call(pipe, ready, new UserStep("group function", given, emitted, body, false));
  }

  private Expression sorted(Expression bag, Origin origin) {
    if (order.isEmpty()) {
      return bag;
    }
    List<Expression> values = new ArrayList<>();
    List<SortKey> sortKeys = new ArrayList<>();
    for (Order key : order) {
      sortKeys.add(new SortKey(values.size(), key.descending));
      values.add(TupleField.of(BagExpression.elementOf(bag), pipe.fields().index(key.field)));
    }
    return new BagExpression(bag, List.of(), new BagStep.Sort(values, sortKeys), origin);
  }
}
