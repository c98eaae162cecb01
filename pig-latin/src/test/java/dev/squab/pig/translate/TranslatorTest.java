package dev.squab.pig.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.optimizer.Optimizer;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.task.Setting;
import dev.squab.type.ScalarType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.Expression;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.impl.util.Utils;
import org.junit.jupiter.api.Test;

/** The shapes of plans. Their rows are the subject of the behaviour tests. */
class TranslatorTest {
  private static final String SALES =
      "sales = load '/sales' as (shop:chararray, day:int, amount:double);\n";

  @Test
  void aggregatesOverNestedOperatorsNeedNoBags() throws IOException {
    Plan plan =
        plan(
            """
            out = foreach (group sales by (shop, day)) {
              large = filter sales by amount > 100;
              amounts = distinct large.amount;
              generate flatten(group), COUNT(amounts), SUM(sales.amount);
            };
            """);

    assertThat(operations(Optimizer.optimize(plan)))
        .contains("Aggregate")
        .doesNotContain("Group", "Explode");
  }

  @Test
  void onlyWhatMayBeABagIsExploded() throws IOException {
    assertThat(
            operations(
                plan(
                    "out = foreach sales generate flatten(shop), flatten((day, 1)), flatten(STRSPLIT(shop)) as (a, b);")))
        .doesNotContain("Explode");
    assertThat(operations(plan("out = foreach sales generate flatten(TOKENIZE(shop));")))
        .containsOnlyOnce("Explode");
  }

  @Test
  void linesBecomeTextWithoutTheBridge() throws IOException {
    Plan plan = plan("out = load '/lines' using TextLoader() as (line:chararray);");

    Operation.Project cast = (Operation.Project) plan.stores().get(0).input().operation();
    assertThat(cast.expressions().get(0).children())
        .containsExactly(new Column(0, ScalarType.UNTYPED));
  }

  @Test
  void aScalarIsAttachedOnceAndNeverStored() throws IOException {
    Plan plan =
        plan(
            """
            range = foreach (group sales all) generate MIN(sales.day) as first, MAX(sales.day) as last;
            out = filter sales by day > range.first and day < range.last;
            """);

    assertThat(operations(plan)).containsOnlyOnce("Scan", "AttachScalar", "Store");
  }

  @Test
  void joinsCarryTheirHintAndTasks() throws IOException {
    Plan plan =
        plan(
            """
            shops = load '/shops' as (shop:chararray);
            known = join sales by shop left, shops by shop using 'replicated' parallel 7;
            out = join known by day full, shops by (int)shop using 'skewed' parallel 3;
            """);

    assertThat(
            plan.nodes().stream()
                .map(Node::operation)
                .filter(Operation.Join.class::isInstance)
                .map(Operation.Join.class::cast))
        .map(join -> join.kind() + " " + join.hint() + " " + join.tasks().count())
        .containsExactly("LEFT SMALL_RIGHT 0", "FULL SKEWED 3");
  }

  @Test
  void nodesAndCallsKnowTheirLine() throws IOException {
    Plan plan =
        plan(
            """
            out = foreach sales generate shop,
                day + 1;
            """);

    Node generate = plan.stores().get(0).input();
    Call sum = (Call) ((Operation.Project) generate.operation()).expressions().get(1);
    assertThat(generate.input().origin()).hasToString("line 1 (sales)");
    assertThat(generate.origin()).hasToString("line 2 (out)");
    assertThat(sum.origin()).hasToString("line 3 (out)");
  }

  @Test
  void aMacroIsLocatedByItsOwnLines() throws IOException {
    Plan plan =
        plan(
            """
            define recent(rows) returns kept {
              $kept = filter $rows by day > 7;
            };
            out = recent(sales);
            """);

    assertThat(plan.stores().get(0).input().origin().line()).isEqualTo(3);
  }

  @Test
  void refusalsNameTheStatement() {
    assertThatThrownBy(() -> plan("out = group sales by TOBAG(day);"))
        .hasMessageStartingWith("line 2 (out): Using Bag as key");
    assertThatThrownBy(
            () -> plan("other = load '/other';\nout = join sales by shop left, other by $0;"))
        .hasMessageStartingWith("line 3 (out): Input (other) on which outer join is desired");
  }

  @Test
  void aLongListOfAlternativesIsOneDisjunction() throws IOException {
    String days =
        IntStream.range(0, 300).mapToObj(Integer::toString).collect(Collectors.joining(","));

    Node filter = plan("out = filter sales by day in (" + days + ");").stores().get(0).input();

    assertThat(((Operation.Filter) filter.operation()).condition().children()).hasSize(300);
  }

  @Test
  void aLoaderTakesOverTheFilterOnItsPartitions() throws IOException {
    Translation translation =
        new Scripts()
            .translate(
                "logs = load '/logs' using %s(); out = filter logs by day == 3 + 4; store out into '/out';"
                    .formatted(Partitioned.class.getName()));

    assertThat(operations(translation.plan())).containsExactly("Scan", "Store");
    Partitioned loader = (Partitioned) translation.loads().values().iterator().next().getLoadFunc();
    assertThat(loader.filter).isEqualTo("(day == 7)");
  }

  @Test
  void aCommandGetsTasksAsLargeAsPigs() throws IOException {
    Translation translation =
        new Scripts()
            .translate(SALES + "out = stream sales through `sort`; store out into '/out';");

    assertThat(Setting.TASK_MIN_BYTES.get(translation.configuration())).isEqualTo(32 << 20);
  }

  private static Plan plan(String statements) throws IOException {
    return new Scripts().translate(SALES + statements + "\nstore out into '/out';").plan();
  }

  private static List<String> operations(Plan plan) {
    return plan.nodes().stream().map(node -> node.operation().getClass().getSimpleName()).toList();
  }

  /** A loader whose data is laid out by day. */
  public static final class Partitioned extends PigStorage {
    private String filter = "";

    @Override
    public ResourceSchema getSchema(String location, Job job) throws IOException {
      return new ResourceSchema(Utils.getSchemaFromString("day:int, line:chararray"));
    }

    @Override
    public String[] getPartitionKeys(String location, Job job) {
      return new String[] {"day"};
    }

    @Override
    public void setPartitionFilter(Expression partitions) {
      filter = partitions.toString();
    }
  }
}
