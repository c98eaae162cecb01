package dev.squab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.squab.cluster.Attachments;
import dev.squab.cluster.Cluster;
import dev.squab.engine.TestRows.Lambda;
import dev.squab.engine.TestRows.ListSink;
import dev.squab.engine.TestRows.ListSource;
import dev.squab.engine.TestRows.RowFunction;
import dev.squab.expression.Column;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.function.Transform;
import dev.squab.plan.Node;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.Origin;
import dev.squab.task.TaskContext;
import dev.squab.task.TaskReport;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
final class JobTest {
  private static final Origin ORIGIN = new Origin("checked", "script.pig", 7);
  private static final AtomicInteger CALLS = new AtomicInteger();
  private static final CountDownLatch MERGE_SEEN = new CountDownLatch(1);

  private static Cluster cluster;

  private final ListSink sound = new ListSink();
  private final ListSink checked = new ListSink();

  @BeforeAll
  static void start() {
    cluster = Cluster.inProcess(configuration());
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @BeforeEach
  void forgetCalls() {
    CALLS.set(0);
  }

  @Test
  void aUsersFaultFailsOnceNamesItsPlaceAndPublishesNothing() {
    JobResult result =
        run(
            false,
            (row, context) -> {
              CALLS.incrementAndGet();
              throw new IllegalArgumentException("bad " + row.get(0));
            });

    assertThat(result.failure())
        .hasMessage(
            "script.pig:7 (checked): check failed: java.lang.IllegalArgumentException: bad 1\nwhile reading piece-0");
    assertThat(CALLS).hasValue(1);
    assertThat(sound.calls()).containsExactly("abort");
  }

  @Test
  void troubleWithAFileGetsAnotherAttempt() {
    JobResult result =
        run(
            false,
            (row, context) -> {
              if (context.attempt() == 0) {
                throw new IOException("the disk hiccuped");
              }
              return true;
            });

    assertThat(result.failure()).isNull();
    assertThat(checked.rows()).containsExactly(Tuple.of(1), Tuple.of(2));
    assertThat(result.tasks()).extracting(TaskReport::attempt).contains(1);
  }

  @Test
  void aProducerRunsAgainWhenItsShuffleFileIsLost() {
    ScalarFunction counts =
        new Lambda(
            "counts",
            ScalarType.BOOLEAN,
            Purity.VOLATILE,
            (row, context) -> CALLS.incrementAndGet() > 0);
    Node scanned = PlanBuilder.at(ORIGIN).filter(scan(), PlanBuilder.at(ORIGIN).call(counts));
    Node sorted =
        PlanBuilder.at(ORIGIN)
            .sort(
                scanned,
                List.of(new PlanBuilder.Ordered(new Column(0, ScalarType.INT), true)),
                Tasks.AUTOMATIC);
    Transform saboteur = new RemovesShuffleFiles(sorted.schema());
    Node twice =
        PlanBuilder.at(ORIGIN)
            .rank(
                PlanBuilder.at(ORIGIN).apply(sorted, saboteur), List.of(), false, Tasks.AUTOMATIC);

    JobResult result =
        compile(false, PlanBuilder.at(ORIGIN).store(twice, checked)).run(progress -> {});

    assertThat(checked.rows()).containsExactly(Tuple.of(1L, 2), Tuple.of(2L, 1));
    assertThat(result.tasks())
        .filteredOn(task -> task.stage() == 1)
        .extracting(TaskReport::attempt)
        .containsExactly(1);
    assertThat(CALLS).as("rows scanned").hasValue(4);
  }

  @Test
  void aMergeShowsItsProgress() {
    PlanBuilder builder = PlanBuilder.at(ORIGIN);
    Node sorted =
        builder.sort(
            scan(),
            List.of(new PlanBuilder.Ordered(new Column(0, ScalarType.INT), true)),
            Tasks.AUTOMATIC);
    RowFunction awaitsProgress =
        (row, context) -> Uninterruptibles.awaitUninterruptibly(MERGE_SEEN, Duration.ofSeconds(20));
    Node held =
        builder.filter(
            sorted,
            builder.call(new Lambda("held", ScalarType.BOOLEAN, Purity.VOLATILE, awaitsProgress)));

    compile(false, builder.store(held, checked))
        .run(
            progress -> {
              if (progress.stages().get(1).fraction() > 0) {
                MERGE_SEEN.countDown();
              }
            });

    assertThat(checked.rows()).containsExactly(Tuple.of(2), Tuple.of(1));
  }

  @Test
  void strictModePublishesNothingAfterAWarning() {
    RowFunction warns =
        (row, context) -> {
          context.tally("price", "not an int").add(() -> "n/a");
          return true;
        };

    assertThat(run(true, warns).failure())
        .hasMessageContainingAll("script.pig:7", "price: not an int", "2 in all", "'n/a'");
    assertThat(checked.calls()).containsExactly("abort");
  }

  @Test
  void cancellingStopsARunningTask() {
    Job job =
        job(
            false,
            (row, context) -> {
              Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(400));
              return true;
            });

    assertThat(job.run(progress -> job.cancel()).failure()).hasMessage("the job was cancelled");
    assertThat(checked.calls()).containsExactly("abort");
  }

  /** Passes rows on, and the first time removes the shuffle files before it reads any. */
  private record RemovesShuffleFiles(@Override Schema schema) implements Transform {
    @Override
    public String name() {
      return "saboteur";
    }

    @Override
    public Run open(TaskContext context, BatchConsumer output) throws IOException {
      if (context.attempt() == 0) {
        RandomDagTest.removeShuffleFiles(context);
      }
      return new Run() {
        @Override
        public void accept(Batch batch) throws IOException {
          output.accept(batch);
        }

        @Override
        public void finish() {}

        @Override
        public void close() {}
      };
    }
  }

  private JobResult run(boolean strict, RowFunction check) {
    return job(strict, check).run(progress -> {});
  }

  private Job job(boolean strict, RowFunction check) {
    PlanBuilder builder = PlanBuilder.at(ORIGIN);
    Node input = scan();
    Node filtered =
        builder.filter(
            input,
            builder.call(
                new Lambda("check", ScalarType.BOOLEAN, Purity.VOLATILE, check), input.column(0)));
    return compile(strict, builder.store(scan(), sound), builder.store(filtered, checked));
  }

  private static Job compile(boolean strict, Node... stores) {
    return Job.compile(
        new Plan(List.of(stores)),
        new JobOptions("test", configuration(), Attachments.NONE, strict),
        cluster);
  }

  private static Node scan() {
    Schema schema = Schema.of(new Field("number", ScalarType.INT));
    return PlanBuilder.at(Origin.UNKNOWN)
        .scan(new ListSource(schema, List.of(List.of(Tuple.of(1), Tuple.of(2))), 1));
  }

  private static Configuration configuration() {
    return RandomDagTest.configuration();
  }
}
