package dev.squab.plan;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.function.ScalarFunction;
import dev.squab.function.Transform;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.task.Origin;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Makes the nodes of one statement, for front ends and rules alike. See {@link Operation} for what
 * each one means. Methods that take keys as expressions add the projections that compute them.
 */
public final class PlanBuilder {
  private final Origin origin;

  private PlanBuilder(Origin origin) {
    this.origin = origin;
  }

  /** A builder whose nodes remember this origin. */
  public static PlanBuilder at(Origin origin) {
    return new PlanBuilder(origin);
  }

  /** A node of any operation. */
  public Node node(Operation operation, List<Node> inputs) {
    return new Node(operation, inputs, origin);
  }

  public Expression call(ScalarFunction function, Expression... arguments) {
    return new Call(function, List.of(arguments), origin);
  }

  public Node scan(Source source) {
    return node(new Operation.Scan(source), List.of());
  }

  public Node project(Node input, List<Expression> expressions, List<String> names) {
    return node(
        new Operation.Project(List.copyOf(expressions), List.copyOf(names)), List.of(input));
  }

  /** A projection whose plain columns keep their names, and whose others are named by position. */
  public Node project(Node input, List<Expression> expressions) {
    return project(input, expressions, namesOf(input, expressions));
  }

  /** Keeps the given columns. */
  public Node select(Node input, List<Integer> columns) {
    return columns.equals(indexes(0, input.schema().size()))
        ? input
        : project(input, columns.stream().<Expression>map(input::column).toList());
  }

  public Node filter(Node input, Expression condition) {
    return node(new Operation.Filter(condition), List.of(input));
  }

  public Node explode(Node input, int column) {
    return node(new Operation.Explode(column), List.of(input));
  }

  public Node apply(Node input, Transform transform) {
    return node(new Operation.Apply(transform), List.of(input));
  }

  public Node union(List<Node> inputs) {
    return inputs.size() == 1 ? inputs.get(0) : node(new Operation.Union(), inputs);
  }

  public Node aggregate(Node input, List<Expression> keys, List<AggregateCall> calls, Tasks tasks) {
    Keyed keyed = withKeys(input, keys);
    return node(
        new Operation.Aggregate(keyed.keys, List.copyOf(calls), tasks), List.of(keyed.node));
  }

  public Node distinct(Node input, Tasks tasks) {
    return aggregate(input, input.columns(), List.of(), tasks);
  }

  /** One input of {@link #group}: its keys, and the tuple that each row puts in the bag. */
  public record Grouped(Node input, List<Expression> keys, Expression element) {}

  public Node group(List<Grouped> inputs, Tasks tasks) {
    List<Node> nodes = new ArrayList<>();
    List<Operation.GroupInput> sides = new ArrayList<>();
    for (Grouped grouped : inputs) {
      List<Expression> columns = new ArrayList<>(grouped.keys);
      List<String> names = new ArrayList<>(namesOf(grouped.input, columns));
      columns.add(withFieldNames(grouped.input, grouped.element));
      names.add(grouped.input.origin().alias().isEmpty() ? "rows" : grouped.input.origin().alias());
      nodes.add(project(grouped.input, columns, names));
      sides.add(new Operation.GroupInput(indexes(0, grouped.keys.size()), grouped.keys.size()));
    }
    return node(new Operation.Group(List.copyOf(sides), tasks), nodes);
  }

  /** One input of {@link #join}, and its keys. */
  public record Joined(Node input, List<Expression> keys) {}

  public Node join(JoinKind kind, Joined left, Joined right, JoinHint hint, Tasks tasks) {
    Keyed keyedLeft = withKeys(left.input, left.keys);
    Keyed keyedRight = withKeys(right.input, right.keys);
    Operation join = new Operation.Join(kind, keyedLeft.keys, keyedRight.keys, hint, tasks);
    int rightStart = keyedLeft.node.schema().size();
    List<Integer> kept = new ArrayList<>(indexes(0, left.input.schema().size()));
    kept.addAll(indexes(rightStart, rightStart + right.input.schema().size()));
    return select(node(join, List.of(keyedLeft.node, keyedRight.node)), kept);
  }

  /** One key of {@link #sort} or {@link #rank}. */
  public record Ordered(Expression key, boolean descending) {}

  public Node sort(Node input, List<Ordered> order, Tasks tasks) {
    Keyed keyed = withKeys(input, order.stream().map(Ordered::key).toList());
    Operation sort = new Operation.Sort(keyed.sortKeys(order), Operation.Sort.NO_LIMIT, tasks);
    return select(node(sort, List.of(keyed.node)), indexes(0, input.schema().size()));
  }

  public Node rank(Node input, List<Ordered> order, boolean dense, Tasks tasks) {
    Keyed keyed = withKeys(input, order.stream().map(Ordered::key).toList());
    Operation rank = new Operation.Rank(keyed.sortKeys(order), dense, tasks);
    return select(node(rank, List.of(keyed.node)), indexes(0, 1 + input.schema().size()));
  }

  public Node limit(Node input, Expression count) {
    return node(new Operation.Limit(count), List.of(input));
  }

  public Node limit(Node input, long count) {
    return limit(input, new Literal(count, ScalarType.LONG));
  }

  public Node attachScalar(Node input, Node scalar) {
    return node(new Operation.AttachScalar(), List.of(input, scalar));
  }

  public Node store(Node input, Sink sink) {
    return node(new Operation.Store(sink), List.of(input));
  }

  /** The indexes from {@code from} up to, not including, {@code to}. */
  public static List<Integer> indexes(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  private static List<String> namesOf(Node input, List<Expression> expressions) {
    List<String> names = new ArrayList<>();
    for (Expression expression : expressions) {
      names.add(
          expression instanceof Column column
              ? input.schema().name(column.index())
              : "$" + names.size());
    }
    return names;
  }

  /** Lets plans speak of a bag's fields by the names of the columns that they came from. */
  private static Expression withFieldNames(Node input, Expression element) {
    if (!(element instanceof MakeTuple tuple) || !tuple.equals(MakeTuple.of(tuple.fields()))) {
      return element;
    }
    Schema named =
        Schemas.projected(new Operation.Project(tuple.fields(), namesOf(input, tuple.fields())));
    return new MakeTuple(tuple.fields(), new TupleType(named));
  }

  private record Keyed(Node node, List<Integer> keys) {
    List<SortKey> sortKeys(List<Ordered> order) {
      return IntStream.range(0, keys.size())
          .mapToObj(i -> new SortKey(keys.get(i), order.get(i).descending))
          .toList();
    }
  }

  /** The input, followed by those keys that are not among its columns. */
  private Keyed withKeys(Node input, List<Expression> keys) {
    List<Expression> columns = new ArrayList<>(input.columns());
    List<Integer> positions = new ArrayList<>();
    for (Expression key : keys) {
      if (key instanceof Column column) {
        positions.add(column.index());
      } else {
        positions.add(columns.size());
        columns.add(key);
      }
    }
    Node node = columns.size() == input.schema().size() ? input : project(input, columns);
    return new Keyed(node, List.copyOf(positions));
  }
}
