package dev.squab.pig;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.flow.Aggregate.sum;
import static dev.squab.flow.Order.descending;
import static dev.squab.flow.Term.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.engine.Outline;
import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Runner;
import dev.squab.pig.engine.JobListener;
import dev.squab.pig.engine.Observer;
import dev.squab.pig.engine.Session;
import dev.squab.pig.engine.SquabExecType;
import dev.squab.task.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.PigServer;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both front ends reach the same stages, operators, edges and rows. */
@Timeout(120)
final class SamePlanTest {
  private static final String SCRIPT =
      """
      sales = LOAD '%1$s/sales' AS (customer:int, amount:long);
      customers = LOAD '%1$s/customers' AS (customer:int, country:chararray);
      large = FILTER sales BY amount > 5L;
      joined = JOIN large BY customer, customers BY customer;
      totals = FOREACH (GROUP joined BY country)
        GENERATE group, COUNT_STAR(joined), SUM(joined.amount) AS amount;
      sorted = ORDER totals BY amount DESC;
      """;

  @TempDir private Path folder;

  private Flow flow() {
    Fields customer = Fields.of("customer", Integer.class);
    Pipe sorted =
        Pipe.from(Input.separated(folder + "/sales", '\t', customer.and("amount", Long.class)))
            .filter(field("amount").isGreaterThan(5L))
            .join(
                Pipe.from(
                    Input.separated(
                        folder + "/customers", '\t', customer.and("country", String.class))),
                "customer")
            .groupBy("country")
            .aggregate(count(), sum("amount"))
            .sort(descending("amount"));
    return Flow.named("java").write(sorted, Output.lines(folder + "/java"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "32m"})
  void joinGroupAndSort(String broadcastLimit) throws IOException {
    Files.writeString(folder.resolve("sales"), "1\t10\n2\t20\n1\t3\n3\t30\n3\t40\n".repeat(20));
    Files.writeString(folder.resolve("customers"), "1\tNO\n2\tIE\n3\tNO\n");
    Properties settings = new Properties();
    settings.setProperty(Setting.BROADCAST_MAX_BYTES.key(), broadcastLimit);
    settings.setProperty(Setting.TASK_MIN_BYTES.key(), "100");
    settings.setProperty(Setting.TASKS_PER_STAGE.key(), "2");

    List<String> viaPig = shape(runScript(settings));
    Configuration configuration = new Configuration();
    settings
        .stringPropertyNames()
        .forEach(key -> configuration.set(key, settings.getProperty(key)));
    try (Runner runner = Runner.inProcess(configuration)) {
      assertThat(shape(runner.run(flow()).job().outline())).hasSizeGreaterThan(4).isEqualTo(viaPig);
    }
    assertThat(rows("java")).containsExactly("NO\t60\t1600", "IE\t20\t400").isEqualTo(rows("pig"));
  }

  private Outline runScript(Properties settings) throws IOException {
    SquabExecType type = new SquabExecType.InProcess();
    List<Outline> outlines = new ArrayList<>();
    try (Session session = type.session()) {
      session.setObserver(
          new Observer() {
            @Override
            public JobListener jobStarting(String name, Outline outline) {
              outlines.add(outline);
              return JobListener.NONE;
            }
          });
      PigServer pig = new PigServer(type, settings);
      pig.registerQuery(SCRIPT.formatted(folder));
      pig.store("sorted", folder + "/pig");
    }
    assertThat(outlines).hasSize(1);
    return outlines.get(0);
  }

  /** Projections are left out: a script casts in one, where a flow's source does that itself. */
  private static List<String> shape(Outline outline) {
    Stream<String> stages =
        outline.stages().stream()
            .map(
                stage ->
                    stage.steps().stream()
                        .map(Outline.Step::operator)
                        .filter(operator -> !operator.equals("project"))
                        .collect(Collectors.joining(", ")));
    Stream<String> edges =
        outline.edges().stream()
            .map(edge -> edge.fromStage() + " " + edge.kind() + " " + edge.toStage());
    return Stream.concat(stages, edges).toList();
  }

  private List<String> rows(String output) throws IOException {
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve(output))) {
      for (Path file : files.sorted().toList()) {
        rows.addAll(Files.readAllLines(file));
      }
    }
    return rows;
  }
}
