package dev.squab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.cluster.Cluster;
import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.task.Setting;
import dev.squab.task.TaskContext;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random DAGs under random settings, with tasks that fail and shuffle files that vanish, against a
 * naive evaluation. {@code -Dsquab.random.dags=N} runs more of them.
 */
final class RandomDagTest {
  /** The runs that have lost their shuffle files already. */
  private static final Set<String> SABOTAGED = ConcurrentHashMap.newKeySet();

  private static Cluster cluster;

  @BeforeAll
  static void start() {
    cluster = Cluster.inProcess(configuration());
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("squab.random.dags", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  @Timeout(60)
  void givesTheRowsOfANaiveEvaluation(long seed) {
    Random random = new Random(-seed);
    Configuration configuration = configuration();
    configuration.setInt(Setting.BATCH_ROWS.key(), random.nextBoolean() ? 7 : 2048);
    configuration.setInt(Setting.TASK_MEMORY_BYTES.key(), random.nextBoolean() ? 8192 : 0);
    configuration.setInt(Setting.BROADCAST_MAX_BYTES.key(), 1 << (6 + random.nextInt(10)));
    configuration.setInt(Setting.TASK_MIN_BYTES.key(), random.nextInt(4) > 0 ? 1 : 1 << 20);
    configuration.setInt(Setting.TASKS_PER_STAGE.key(), 2 + random.nextInt(2));
    RandomDag dag = new RandomDag(seed, RandomDagTest::misbehave);

    JobResult result =
        Job.compile(dag.build(), JobOptions.of("random", configuration), cluster)
            .run(progress -> {});

    assertThat(result.failure()).isNull();
    dag.stored()
        .forEach(
            (sink, expected) -> {
              if (expected.ordered()) {
                assertThat(sink.rows()).isEqualTo(expected.rows());
              } else {
                assertThat(sorted(sink.rows())).isEqualTo(sorted(expected.rows()));
              }
            });
  }

  private static Object misbehave(Tuple row, TaskContext context) throws IOException {
    int dice =
        Math.floorMod(row.toString().hashCode() + context.stageIndex() + context.taskIndex(), 40);
    if (context.attempt() == 0 && dice == 0) {
      throw new IOException("injected");
    }
    if (context.stageIndex() > 0 && dice < 4 && SABOTAGED.add(context.runId())) {
      removeShuffleFiles(context);
    }
    return true;
  }

  static void removeShuffleFiles(TaskContext context) throws IOException {
    Path folder = context.scratchFolder().resolveSibling("output");
    if (Files.exists(folder)) {
      try (Stream<Path> spills = Files.list(folder)) {
        for (Path spill : spills.toList()) {
          Files.deleteIfExists(spill.resolve("file.out"));
        }
      }
    }
  }

  private static List<Tuple> sorted(List<Tuple> rows) {
    return rows.stream().sorted(ValueOrder::compare).toList();
  }

  static Configuration configuration() {
    Configuration configuration = new Configuration(false);
    PlainLocalFileSystem.install(configuration);
    return configuration;
  }
}
