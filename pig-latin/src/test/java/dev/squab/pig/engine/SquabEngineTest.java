package dev.squab.pig.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.pig.PigRunner;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.backend.executionengine.ExecJob.JOB_STATUS;
import org.apache.pig.tools.pigstats.InputStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SquabEngineTest {
  @TempDir Path folder;
  @TempDir Path scratch;
  private final SquabExecType execType = new SquabExecType.InProcess();
  private final Properties properties = new Properties();

  @BeforeEach
  void writeInput() throws IOException {
    Files.write(
        folder.resolve("in"), IntStream.range(0, 1000).mapToObj(n -> "" + n * 7 % 1000).toList());
    properties.put("squab.scratch.dir", scratch.toString());
  }

  @AfterEach
  void closeSession() {
    execType.session().close();
  }

  private String script(String statements) {
    return ("a = load '@/in' as (n:int);\n" + statements).replace("@", folder.toString());
  }

  private List<ExecJob> run(String statements) throws IOException {
    PigServer server = new PigServer(execType, properties);
    server.setBatchOn();
    server.registerQuery(script(statements));
    return server.executeBatch();
  }

  @Test
  void pigRunnerReturnsTheFiguresOfEachInputAndOutput() throws IOException {
    String text = script("b = filter a by n < 10; store b into '@/b'; store a into '@/a';");
    Path file = Files.writeString(folder.resolve("s.pig"), text);
    Path quiet = Files.writeString(folder.resolve("log4j"), "log4j.rootLogger=OFF");

    PigStats stats =
        PigRunner.run(new String[] {"-4", "" + quiet, "-x", "squab_local", "" + file}, null);

    assertThat(stats.isSuccessful()).isTrue();
    assertThat(stats.getNumberJobs()).isEqualTo(1);
    assertThat(stats.getNumberRecords("a")).isEqualTo(1000);
    assertThat(stats.getNumberBytes("b")).isEqualTo(20);
    assertThat(stats.result("b").iterator()).toIterable().hasSize(10);
    assertThat(stats.getInputStats()).map(InputStats::getNumberRecords).containsExactly(1000L);
  }

  @Test
  void iteratorKeepsTheOrderAcrossPartFiles() throws IOException {
    properties.put("squab.task.min.bytes", "100");
    properties.put("squab.tasks.per.stage", "12");
    PigServer server = new PigServer(execType, properties);
    server.registerQuery(script("b = order a by n parallel 12;"));

    List<String> rows = new ArrayList<>();
    server.openIterator("b").forEachRemaining(row -> rows.add(row.toString()));
    server.shutdown();

    assertThat(rows).isEqualTo(IntStream.range(0, 1000).mapToObj(n -> "(" + n + ")").toList());
  }

  @Test
  void failedJobFailsThoseThatReadItsOutput() throws IOException {
    List<ExecJob> jobs =
        run(
            "assert a by n < 5, 'too big'; store a into '@/a'; b = load '@/a'; store b into '@/b';");

    assertThat(jobs).map(ExecJob::getStatus).containsOnly(JOB_STATUS.FAILED);
    assertThat(jobs.get(1).getException()).hasMessageContaining("too big");
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  @Test
  void withoutMultiqueryStoresFailAlone() throws IOException {
    properties.put("opt.multiquery", "false");

    List<ExecJob> jobs = run("b = load '@/none'; store b into '@/b';\nstore a into '@/a';");

    assertThat(jobs)
        .map(ExecJob::getStatus)
        .containsExactly(JOB_STATUS.FAILED, JOB_STATUS.COMPLETED);
    assertThat(PigStats.get().getReturnCode()).isEqualTo(PigRunner.ReturnCode.PARTIAL_FAILURE);
  }

  @Test
  void stopOnFailureThrows() {
    properties.put(SquabEngine.STOP_ON_FAILURE, "true");

    assertThatThrownBy(() -> run("b = load '@/none'; store b into '@/b';"))
        .hasMessageContaining("Stopped at a failed job");
  }

  @Test
  void cancelledJobEndsTheScript() {
    Session session = execType.session();
    session.setObserver(
        new Observer() {
          @Override
          public JobListener jobStarting(String name, Outline outline) {
            return new JobListener() {
              @Override
              public void finished(JobResult result) {
                session.cancel();
              }
            };
          }
        });

    assertThatThrownBy(() -> run("store a into '@/a';"))
        .hasRootCauseInstanceOf(CancellationException.class);
  }

  @Test
  void idleClusterEndsByItselfAndStartsAgain() throws IOException, InterruptedException {
    properties.put(Session.IDLE_SECONDS, "0");

    for (String output : List.of("a", "b")) {
      assertThat(run("store a into '@/" + output + "';").get(0).getStatus())
          .isEqualTo(JOB_STATUS.COMPLETED);
      while (scratch.toFile().list().length > 0) {
        Thread.sleep(10);
      }
    }
  }
}
