package dev.squab.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.builtin.Aggregates;
import dev.squab.builtin.Bags;
import dev.squab.cluster.Cluster;
import dev.squab.engine.TestRows.Lambda;
import dev.squab.engine.TestRows.ListSink;
import dev.squab.engine.TestRows.ListSource;
import dev.squab.expression.AggregateCall;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.SortKey;
import dev.squab.expression.TupleField;
import dev.squab.function.Purity;
import dev.squab.function.Transform;
import dev.squab.plan.JoinHint;
import dev.squab.plan.JoinKind;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.Origin;
import dev.squab.task.Setting;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** That each rule and strategy is chosen where it should be, and not where it should not. */
final class PlanningTest {
  private static final long MEGABYTE = 1 << 20;
  private static final PlanBuilder BUILD = PlanBuilder.at(Origin.UNKNOWN);

  private static Cluster cluster;

  @BeforeAll
  static void start() {
    cluster = Cluster.inProcess(new Configuration(false));
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void aggregatesNeedNoBags() {
    Node grouped = group(scan(100));

    assertThat(stages(BUILD.project(grouped, List.of(grouped.column(0), count(grouped.column(1))))))
        .containsExactly("load, partial aggregate, sort runs", "merge aggregate, store");
  }

  @Test
  void aBagThatIsStoredIsBuilt() {
    Node grouped = group(scan(100));

    assertThat(stages(BUILD.project(grouped, List.of(grouped.column(1), count(grouped.column(1))))))
        .containsExactly("load, group input, sort runs", "group into bags, store");
  }

  @Test
  void aShortNestedLimitNeedsNoBags() {
    Node grouped = group(scan(100));

    assertThat(stages(BUILD.project(grouped, List.of(greatest(grouped.column(1), 32)))))
        .containsExactly("load, partial aggregate, sort runs", "merge aggregate, store");
    assertThat(stages(BUILD.project(grouped, List.of(greatest(grouped.column(1), 33)))))
        .containsExactly("load, group input, sort runs", "group into bags, store");
  }

  @Test
  void aCubeCopiesAggregatesInPlaceOfRows() {
    Node cube = countByCube(rows(1, 1, 2), false);

    assertThat(stages(cube).get(0)).startsWith("load, hash aggregate, flatten");
    assertThat(run(cube)).containsExactly(Tuple.of(null, 3L), Tuple.of(1, 2L), Tuple.of(2, 1L));
  }

  @Test
  void aCubeCopiesRowsForAnAggregateThatReadsItsGroups() {
    Node cube = countByCube(rows(1, 1, 2), true);

    assertThat(stages(cube).get(0)).startsWith("load, flatten");
    assertThat(run(cube)).containsExactly(Tuple.of(null, 0L), Tuple.of(1, 2L), Tuple.of(2, 1L));
  }

  @Test
  void aScalarBesideAnAggregateNeedsNoBagsEither() {
    Node attached = BUILD.attachScalar(group(rows(1, 1, 2)), rows(7));
    Node counted =
        BUILD.project(
            attached, List.of(attached.column(0), count(attached.column(1)), attached.column(2)));

    assertThat(stages(counted)).noneMatch(stage -> stage.contains("bags"));
    assertThat(run(counted)).containsExactly(Tuple.of(1, 2L, 7), Tuple.of(2, 1L, 7));
  }

  @Test
  void aNestedFunctionNeverSeesTheGroupsThatAreKeptFromIt() {
    Node grouped = group(rows(0, 1, 1));
    Expression notZero =
        BUILD.call(
            new Lambda(
                "notZero",
                ScalarType.BOOLEAN,
                Purity.TOTAL,
                (row, context) -> !row.equals(Tuple.of(0))),
            grouped.column(0));
    Expression counted = countFailingOnZero(grouped.column(1));
    Expression guarded =
        new Conditional(notZero, counted, new Literal(-1L, ScalarType.LONG), ScalarType.LONG);

    assertThat(run(BUILD.project(BUILD.filter(grouped, notZero), List.of(counted))))
        .containsExactly(Tuple.of(2L));
    assertThat(run(BUILD.project(grouped, List.of(guarded))))
        .containsExactly(Tuple.of(-1L), Tuple.of(2L));
  }

  @Test
  void aFilterOnOneAggregateLeavesTheOthersWithoutBags() {
    Node grouped = group(scan(100));
    Expression bag = grouped.column(1);
    Node counted = BUILD.project(grouped, List.of(count(bag), countFailingOnZero(bag)));

    assertThat(stages(filter(counted, 0, Purity.TOTAL))).noneMatch(stage -> stage.contains("bags"));
  }

  @Test
  void rowsThatATransformHoldsBackJoinTheirGroup() {
    Node total =
        BUILD.aggregate(
            scan(100),
            List.of(),
            List.of(new AggregateCall(Aggregates.countRows(), List.of(), Origin.UNKNOWN)),
            Tasks.AUTOMATIC);
    Node distinct =
        BUILD.distinct(BUILD.apply(total, new RepeatAtEnd(total.schema())), Tasks.AUTOMATIC);

    assertThat(run(sort(distinct, 0))).containsExactly(Tuple.of(4L));
  }

  @Test
  void keysAreSortedOnlyWhereThatShows() {
    Node counted = countByFirst(scan(100));

    assertThat(stages(sort(counted, 1)))
        .containsExactly(
            "load, partial aggregate, send",
            "receive, hash aggregate, sort runs",
            "merge runs, store");
  }

  @Test
  void aSurelySmallSideIsBroadcast() {
    assertThat(stages(join(JoinKind.INNER, scan(1), scan(5000))))
        .containsExactly("load, send", "load, broadcast join, store");
  }

  @Test
  void aSideThatKeepsItsUnmatchedRowsIsNot() {
    assertThat(stages(join(JoinKind.LEFT, scan(1), scan(5000))))
        .containsExactly("load, send", "load, send", "hash join, store");
  }

  @Test
  void aSideOfDoubtfulSizeIsMeasuredFirst() {
    assertThat(stages(join(JoinKind.INNER, scan(100), scan(5000))))
        .containsExactly("load, send", "load, broadcast join, store", "hash join, store");
  }

  @Test
  void aJoinAndAGroupOnItsKeyShareOneShuffle() {
    assertThat(stages(countByFirst(join(JoinKind.INNER, scan(5000), scan(5000)))))
        .containsExactly("load, send", "load, send", "hash join, hash aggregate, store");
  }

  @Test
  void aFilterThatCannotFailGoesAheadOfAJoin() {
    assertThat(stages(filter(join(JoinKind.INNER, scan(5000), scan(1)), 0, Purity.TOTAL)))
        .contains("load, filter, broadcast join, store");
  }

  @Test
  void aFilterThatMayFailOrThatSeesPaddingStaysBehindIt() {
    assertThat(stages(filter(join(JoinKind.INNER, scan(5000), scan(1)), 0, Purity.DETERMINISTIC)))
        .contains("load, broadcast join, filter, store");
    assertThat(stages(filter(join(JoinKind.LEFT, scan(5000), scan(1)), 3, Purity.TOTAL)))
        .contains("load, broadcast join, filter, store");
  }

  @Test
  void aFilterGoesAheadOfASortUnlessItIsRandom() {
    assertThat(stages(filter(sort(scan(100), 0), 0, Purity.DETERMINISTIC)))
        .contains("load, filter, sort runs");
    assertThat(stages(filter(sort(scan(100), 0), 0, Purity.VOLATILE)))
        .contains("merge runs, filter, store");
  }

  @Test
  void aLimitBecomesPartOfASortThatNothingElseReads() {
    Node sorted = sort(scan(100), 0);
    Node top = BUILD.limit(BUILD.select(sorted, List.of(1)), 10);

    assertThat(stages(top)).containsExactly("load, sort runs", "merge runs, store");
    assertThat(stages(top, sorted)).hasSize(3);
  }

  @Test
  void onlyTheFieldsOfABagThatAreReadAreSent() {
    Node grouped = group(scan(100));
    Expression bag = grouped.column(1);
    Expression firsts = MakeTuple.of(List.of(TupleField.of(BagExpression.elementOf(bag), 0)));
    Node picked =
        BUILD.project(
            grouped,
            List.of(
                new BagExpression(bag, List.of(), new BagStep.Project(firsts), Origin.UNKNOWN)));

    assertThat(outline(picked).stages().get(0).steps())
        .extracting(Outline.Step::detail)
        .contains("key, (key)")
        .noneMatch(detail -> detail.contains("value"));
  }

  private static Node scan(long megabytes) {
    Schema schema = Schema.of(new Field("key", ScalarType.INT), new Field("value", ScalarType.INT));
    return BUILD.scan(
        new ListSource(
            schema, Collections.nCopies(4, List.of(Tuple.of(1, 2))), megabytes * MEGABYTE / 4));
  }

  /** Gives its rows, and the last one again when it finishes. */
  private record RepeatAtEnd(@Override Schema schema) implements Transform {
    @Override
    public String name() {
      return "repeat";
    }

    @Override
    public Run open(TaskContext context, BatchConsumer output) {
      return new Run() {
        private Batch last = new Batch(0);

        @Override
        public void accept(Batch batch) throws IOException {
          last = new Batch(1, Vectors.of(batch.column(0).get(batch.size() - 1)));
          output.accept(batch);
        }

        @Override
        public void finish() throws IOException {
          output.accept(last);
        }

        @Override
        public void close() {}
      };
    }
  }

  private static Node rows(Integer... keys) {
    List<Tuple> rows = Stream.of(keys).map(key -> Tuple.of(key)).toList();
    return BUILD.scan(
        new ListSource(Schema.of(new Field("key", ScalarType.INT)), List.of(rows), 1));
  }

  private static Expression countFailingOnZero(Expression bag) {
    Expression test =
        BUILD.call(
            new Lambda(
                "invert",
                ScalarType.BOOLEAN,
                Purity.DETERMINISTIC,
                (row, context) -> 1 / (int) requireNonNull(row.get(0)) > 0),
            TupleField.of(BagExpression.elementOf(bag), 0));
    return count(new BagExpression(bag, List.of(), new BagStep.Filter(test), Origin.UNKNOWN));
  }

  private static List<Tuple> run(Node stored) {
    ListSink sink = new ListSink();
    Plan plan = new Plan(List.of(BUILD.store(stored, sink)));
    JobOptions options = JobOptions.of("planning", new Configuration(false));
    assertThat(Job.compile(plan, options, cluster).run(progress -> {}).failure()).isNull();
    return sink.rows();
  }

  private static Node group(Node input) {
    return BUILD.group(
        List.of(
            new PlanBuilder.Grouped(
                input, List.of(input.column(0)), MakeTuple.of(input.columns()))),
        Tasks.AUTOMATIC);
  }

  private static Expression greatest(Expression bag, long count) {
    List<Expression> key = List.of(TupleField.of(BagExpression.elementOf(bag), 1));
    BagStep sort = new BagStep.Sort(key, List.of(new SortKey(0, true)));
    BagStep limit = new BagStep.Limit(new Literal(count, ScalarType.LONG));
    return new BagExpression(
        new BagExpression(bag, List.of(), sort, Origin.UNKNOWN), List.of(), limit, Origin.UNKNOWN);
  }

  /** Counts the values of the first column, or else those of the cube's key. */
  private static Node countByCube(Node input, boolean ofKey) {
    Expression sets = BUILD.call(Bags.cube(List.of(ScalarType.INT), null), input.column(0));
    Node copies = BUILD.explode(BUILD.project(input, List.of(sets, input.column(0))), 0);
    Expression key = TupleField.of(copies.column(0), 0);
    AggregateCall count =
        new AggregateCall(
            Aggregates.count(), List.of(ofKey ? key : copies.column(1)), Origin.UNKNOWN);
    return BUILD.aggregate(copies, List.of(key), List.of(count), Tasks.AUTOMATIC);
  }

  private static Expression count(Expression bag) {
    return new BagExpression(
        bag, List.of(), new BagStep.Reduce(Aggregates.countRows(), List.of()), Origin.UNKNOWN);
  }

  private static Node countByFirst(Node input) {
    Node grouped = group(input);
    return BUILD.project(grouped, List.of(grouped.column(0), count(grouped.column(1))));
  }

  private static Node join(JoinKind kind, Node left, Node right) {
    return BUILD.node(
        new Operation.Join(kind, List.of(0), List.of(0), JoinHint.NONE, Tasks.AUTOMATIC),
        List.of(left, right));
  }

  private static Node sort(Node input, int column) {
    return BUILD.sort(
        input, List.of(new PlanBuilder.Ordered(input.column(column), false)), Tasks.AUTOMATIC);
  }

  private static Node filter(Node input, int column, Purity purity) {
    return BUILD.filter(
        input,
        BUILD.call(
            new Lambda("test", ScalarType.BOOLEAN, purity, (row, context) -> true),
            input.column(column)));
  }

  private static Outline outline(Node... stored) {
    Configuration configuration = new Configuration(false);
    configuration.setInt(Setting.TASKS_PER_STAGE.key(), 4);
    configuration.setLong(Setting.TASK_MEMORY_BYTES.key(), 1024 * MEGABYTE);
    Plan plan = new Plan(Stream.of(stored).map(node -> BUILD.store(node, new ListSink())).toList());
    return Job.compile(plan, JobOptions.of("planning", configuration), cluster).outline();
  }

  /** Each stage's operators, without the projections. */
  private static List<String> stages(Node... stored) {
    return outline(stored).stages().stream()
        .map(
            stage ->
                stage.steps().stream()
                    .map(Outline.Step::operator)
                    .filter(name -> !name.equals("project"))
                    .collect(Collectors.joining(", ")))
        .toList();
  }
}
