package dev.squab.engine;

import dev.squab.engine.TestRows.Checksum;
import dev.squab.engine.TestRows.Lambda;
import dev.squab.engine.TestRows.ListSink;
import dev.squab.engine.TestRows.ListSource;
import dev.squab.engine.TestRows.RowFunction;
import dev.squab.expression.AggregateCall;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.expression.TupleField;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.plan.JoinHint;
import dev.squab.plan.JoinKind;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.Origin;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A random plan over relations of two columns, with the rows that a naive evaluation gives. */
final class RandomDag {
  private static final Schema PAIR =
      Schema.of(new Field("key", ScalarType.UNTYPED), new Field("value", ScalarType.UNTYPED));
  private static final int MAX_ROWS = 3000;

  /** {@code ordered} tells whether the rows must come in this order. */
  record Relation(Node node, List<Tuple> rows, boolean ordered) {}

  private final Random random;
  private final RowFunction fault;
  private final List<Relation> relations = new ArrayList<>();
  private final Map<ListSink, Relation> stored = new LinkedHashMap<>();
  private PlanBuilder builder = PlanBuilder.at(Origin.UNKNOWN);

  /** {@code fault} is called here and there, and returns true unless it fails. */
  RandomDag(long seed, RowFunction fault) {
    this.random = new Random(seed);
    this.fault = fault;
  }

  Plan build() {
    for (int line = 1, lines = 4 + random.nextInt(6); line <= lines; line++) {
      builder = PlanBuilder.at(new Origin("r" + line, "random", line));
      Relation relation = line <= 2 ? scan() : derive(pick());
      if (relation.rows.size() <= MAX_ROWS) {
        relations.add(random.nextInt(3) > 0 ? relation : faulty(relation));
      }
    }
    List<Node> stores = new ArrayList<>();
    for (Relation relation : List.of(relations.get(relations.size() - 1), pick())) {
      ListSink sink = new ListSink();
      stored.put(sink, relation);
      stores.add(builder.store(relation.node, sink));
    }
    return new Plan(stores);
  }

  Map<ListSink, Relation> stored() {
    return stored;
  }

  private Relation pick() {
    return relations.get(
        random.nextBoolean() ? relations.size() - 1 : random.nextInt(relations.size()));
  }

  private Relation derive(Relation input) {
    return switch (random.nextInt(11)) {
      case 9 -> distinctChecksums(input);
      case 10 -> filter(input);
      case 0 -> aggregate(input);
      case 1, 2 -> join(input, pick());
      case 3 -> cogroup(input, pick());
      case 4 -> sort(input);
      case 5 -> rank(input);
      case 6 -> union(input, pick());
      case 7 -> nested(input);
      default -> scalar(input, pick());
    };
  }

  private Relation scan() {
    int keys = 1 + random.nextInt(200);
    List<List<Tuple>> splits = new ArrayList<>();
    for (int split = random.nextInt(5); split > 0; split--) {
      splits.add(
          Stream.generate(() -> Tuple.of(key(keys), random.nextInt(50)))
              .limit(random.nextInt(100))
              .toList());
    }
    Node node = builder.scan(new ListSource(PAIR, splits, random.nextBoolean() ? 10 : 200));
    return new Relation(node, splits.stream().flatMap(List::stream).toList(), true);
  }

  private @Nullable Object key(int keys) {
    int number = random.nextInt(4) == 0 ? 1 : random.nextInt(keys);
    return switch (number % 11) {
      case 0 -> null;
      case 2, 3 -> "a rather long key " + number;
      case 4 -> Tuple.of(number, null);
      default -> number;
    };
  }

  private Relation faulty(Relation input) {
    Expression check =
        builder.call(
            new Lambda("fault", ScalarType.BOOLEAN, Purity.DETERMINISTIC, fault),
            input.node.column(1));
    return new Relation(builder.filter(input.node, check), input.rows, input.ordered);
  }

  private Relation aggregate(Relation input) {
    AggregateCall call = new AggregateCall(new Checksum(), input.node.columns(), Origin.UNKNOWN);
    List<Tuple> rows = new ArrayList<>();
    byKey(input).forEach((key, group) -> rows.add(Tuple.of(key, checksum(group))));
    return new Relation(
        builder.aggregate(input.node, keyOf(input), List.of(call), tasks()), rows, false);
  }

  private Relation join(Relation left, Relation right) {
    JoinKind kind = JoinKind.values()[random.nextInt(4)];
    Map<Object, List<Tuple>> lefts = byKey(left);
    Map<Object, List<Tuple>> rights = byKey(right);
    List<Tuple> rows = new ArrayList<>();
    for (Tuple row : left.rows) {
      List<Tuple> matches =
          row.get(0) == null ? List.of() : rights.getOrDefault(row.get(0), List.of());
      matches.forEach(match -> rows.add(Tuple.of(row.get(0), Tuple.of(row.get(1), match.get(1)))));
      if (matches.isEmpty() && kind.keepsLeft()) {
        rows.add(Tuple.of(row.get(0), Tuple.of(row.get(1), null)));
      }
    }
    for (Tuple row : right.rows) {
      if (kind.keepsRight() && (row.get(0) == null || !lefts.containsKey(row.get(0)))) {
        rows.add(Tuple.of(null, Tuple.of(null, row.get(1))));
      }
    }
    JoinHint hint = JoinHint.values()[random.nextInt(3)];
    Node joined =
        builder.join(
            kind,
            new PlanBuilder.Joined(left.node, keyOf(left)),
            new PlanBuilder.Joined(right.node, keyOf(right)),
            hint,
            tasks());
    return new Relation(
        pair(joined, joined.column(0), joined.column(1), joined.column(3)), rows, false);
  }

  private Relation cogroup(Relation left, Relation right) {
    Map<Object, List<Tuple>> lefts = byKey(left);
    Map<Object, List<Tuple>> rights = byKey(right);
    Set<Object> keys = new TreeSet<>(ValueOrder::compare);
    keys.addAll(lefts.keySet());
    keys.addAll(rights.keySet());
    List<Tuple> rows = new ArrayList<>();
    for (Object key : keys) {
      long first = checksum(lefts.getOrDefault(key, List.of()));
      long second = checksum(rights.getOrDefault(key, List.of()));
      if (key == null && lefts.containsKey(null) && rights.containsKey(null)) {
        rows.addAll(
            List.of(Tuple.of(null, Tuple.of(first, 0L)), Tuple.of(null, Tuple.of(0L, second))));
      } else {
        rows.add(Tuple.of(key, Tuple.of(first, second)));
      }
    }
    Node grouped = builder.group(List.of(grouped(left), grouped(right)), tasks());
    Expression first = grouped.column(1);
    if (random.nextBoolean()) {
      // A limit needs the bag itself, so the optimizer leaves the grouping in place.
      first = step(first, new BagStep.Limit(new Literal(Long.MAX_VALUE, ScalarType.LONG)));
    }
    return new Relation(
        pair(grouped, grouped.column(0), checksum(first), checksum(grouped.column(2))),
        rows,
        false);
  }

  /** Each key's distinct rows in descending order, cut to three and flattened. */
  private Relation nested(Relation input) {
    List<Tuple> rows = new ArrayList<>();
    byKey(input)
        .values()
        .forEach(
            group ->
                group.stream()
                    .distinct()
                    .sorted((a, b) -> ValueOrder.compare(b, a))
                    .limit(3)
                    .forEach(rows::add));
    Node grouped = builder.group(List.of(grouped(input)), tasks());
    Expression bag = step(grouped.column(1), new BagStep.Distinct());
    bag =
        step(
            bag,
            new BagStep.Sort(List.of(BagExpression.elementOf(bag)), List.of(new SortKey(0, true))));
    bag = step(bag, new BagStep.Limit(new Literal(3L, ScalarType.LONG)));
    Node exploded = builder.explode(builder.project(grouped, List.of(bag)), 0);
    return new Relation(builder.project(exploded, fields(exploded.column(0))), rows, false);
  }

  /** For each key, checksums of all its values and of the distinct ones that pass a filter. */
  private Relation distinctChecksums(Relation input) {
    List<Tuple> rows = new ArrayList<>();
    byKey(input)
        .forEach(
            (key, group) ->
                rows.add(
                    Tuple.of(
                        key,
                        Tuple.of(
                            checksum(group),
                            checksum(
                                group.stream()
                                    .filter(row -> isEven(row.get(1)))
                                    .distinct()
                                    .toList())))));
    Node grouped = builder.group(List.of(grouped(input)), tasks());
    Expression bag = grouped.column(1);
    Expression distinct =
        step(
            step(bag, new BagStep.Filter(isEven(TupleField.of(BagExpression.elementOf(bag), 1)))),
            new BagStep.Distinct());
    return new Relation(
        pair(grouped, grouped.column(0), checksum(bag), checksum(distinct)), rows, false);
  }

  private Relation filter(Relation input) {
    int column = random.nextInt(2);
    List<Tuple> rows = input.rows.stream().filter(row -> isEven(row.get(column))).toList();
    return new Relation(
        builder.filter(input.node, isEven(input.node.column(column))), rows, input.ordered);
  }

  private Expression isEven(Expression value) {
    return builder.call(
        new Lambda(
            "isEven", ScalarType.BOOLEAN, Purity.TOTAL, (row, context) -> isEven(row.get(0))),
        value);
  }

  private static boolean isEven(@Nullable Object value) {
    return String.valueOf(value).hashCode() % 2 == 0;
  }

  private Relation sort(Relation input) {
    boolean descending = random.nextBoolean();
    List<Tuple> rows = new ArrayList<>(input.rows);
    Comparator<Tuple> byKey = Comparator.comparing(row -> row.get(0), ValueOrder::compare);
    rows.sort(
        (descending ? byKey.reversed() : byKey)
            .thenComparing(row -> row.get(1), ValueOrder::compare));
    List<SortKey> keys = List.of(new SortKey(0, descending), new SortKey(1, false));
    int limit = random.nextInt(60);
    boolean top = random.nextInt(3) == 0;
    Node sorted =
        builder.node(
            new Operation.Sort(keys, top ? limit : Operation.Sort.NO_LIMIT, tasks()),
            List.of(input.node));
    return top || random.nextBoolean()
        ? new Relation(
            builder.limit(sorted, limit), rows.subList(0, Math.min(limit, rows.size())), true)
        : new Relation(sorted, rows, true);
  }

  private Relation rank(Relation input) {
    boolean dense = random.nextBoolean();
    boolean numbering = input.ordered && random.nextBoolean();
    List<Tuple> rows = new ArrayList<>();
    if (numbering) {
      input.rows.forEach(row -> rows.add(Tuple.of(rows.size() + 1L, row.get(1))));
    } else {
      long distinct = 0;
      for (List<Tuple> group : byKey(input).values()) {
        long rank = dense ? ++distinct : rows.size() + 1L;
        group.forEach(row -> rows.add(Tuple.of(rank, row.get(1))));
      }
    }
    List<PlanBuilder.Ordered> order =
        numbering ? List.of() : List.of(new PlanBuilder.Ordered(input.node.column(0), false));
    return new Relation(
        builder.select(builder.rank(input.node, order, dense, tasks()), List.of(0, 2)),
        rows,
        numbering);
  }

  private Relation union(Relation first, Relation second) {
    return new Relation(
        builder.union(List.of(first.node, second.node)),
        Stream.concat(first.rows.stream(), second.rows.stream()).toList(),
        false);
  }

  private Relation scalar(Relation input, Relation summed) {
    AggregateCall call = new AggregateCall(new Checksum(), summed.node.columns(), Origin.UNKNOWN);
    Node attached =
        builder.attachScalar(
            input.node, builder.aggregate(summed.node, List.of(), List.of(call), Tasks.AUTOMATIC));
    Long sum = summed.rows.isEmpty() ? null : checksum(summed.rows);
    List<Tuple> rows =
        input.rows.stream().map(row -> Tuple.of(row.get(0), Tuple.of(row.get(1), sum))).toList();
    return new Relation(
        pair(attached, attached.column(0), attached.column(1), attached.column(2)),
        rows,
        input.ordered);
  }

  private Tasks tasks() {
    ScalarFunction byText =
        new Lambda(
            "byText",
            ScalarType.INT,
            Purity.TOTAL,
            (row, context) ->
                Math.floorMod(String.valueOf(row.get(0)).hashCode(), (Integer) row.get(1)));
    return switch (random.nextInt(8)) {
      case 0 -> Tasks.exactly(3);
      case 2, 3 -> Tasks.AUTOMATIC.withKeyOrder(SortKey.Direction.GROUPED);
      case 1 -> new Tasks(2, byText);
      default -> Tasks.AUTOMATIC;
    };
  }

  private Node pair(Node input, Expression key, Expression first, Expression second) {
    return builder.project(input, List.of(key, MakeTuple.of(List.of(first, second))));
  }

  private static Map<Object, List<Tuple>> byKey(Relation relation) {
    Map<Object, List<Tuple>> groups = new TreeMap<>(ValueOrder::compare);
    relation.rows.forEach(
        row -> groups.computeIfAbsent(row.get(0), key -> new ArrayList<>()).add(row));
    return groups;
  }

  private static List<Expression> keyOf(Relation relation) {
    return List.of(relation.node.column(0));
  }

  private static PlanBuilder.Grouped grouped(Relation relation) {
    return new PlanBuilder.Grouped(
        relation.node, keyOf(relation), MakeTuple.of(relation.node.columns()));
  }

  private static long checksum(List<Tuple> rows) {
    return rows.stream().mapToLong(Checksum::of).sum();
  }

  private static Expression checksum(Expression bag) {
    return step(bag, new BagStep.Reduce(new Checksum(), fields(BagExpression.elementOf(bag))));
  }

  private static List<Expression> fields(Expression pair) {
    return List.of(TupleField.of(pair, 0), TupleField.of(pair, 1));
  }

  private static Expression step(Expression bag, BagStep step) {
    return new BagExpression(bag, List.of(), step, Origin.UNKNOWN);
  }
}
