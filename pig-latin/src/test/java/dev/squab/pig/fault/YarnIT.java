package dev.squab.pig.fault;

import static dev.squab.pig.fault.GatedJob.assertRightRows;
import static dev.squab.pig.fault.TrialCluster.applicationOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.squab.pig.fixture.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The launcher on the trial cluster, with real containers and real deaths. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class YarnIT {
  private static final String ALL_FAULTS = "squab.faults";
  private static final int EVERY_TASK = 1000;

  private TrialCluster cluster;
  private Path work;
  private String output;
  private GatedJob job;
  private Command run;

  @BeforeAll
  void startCluster(@TempDir Path folder) throws Exception {
    assumeTrue(Command.canUnshare(), "the trial cluster needs Linux namespaces");
    cluster = new TrialCluster(folder);
    cluster.start();
  }

  @AfterAll
  void stopCluster() throws Exception {
    if (cluster != null) {
      cluster.stop();
    }
  }

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    work = folder;
    output = folder.getFileName() + "/out";
    job = GatedJob.prepare(folder);
  }

  @AfterEach
  void endRun() throws Exception {
    if (run != null) {
      run.process().destroy();
      run.exitCode();
    }
  }

  @Test
  void oneApplicationServesAllJobsOfAScriptAndKeepsItsSecrets() throws Exception {
    Files.writeString(work.resolve("double.sh"), "#!/bin/sh\nsed 's/.*/&&/'\n")
        .toFile()
        .setExecutable(true);
    Files.writeString(
        work.resolve("two.pig"),
        """
        SET job.name 'two jobs';
        SET mapreduce.job.queuename other;
        SET fs.s3a.secret.key 'hunter2hunter2';
        DEFINE twice `double.sh` SHIP('double.sh');
        rows = LOAD 'file://%s/in' AS (id:long);
        everything = GROUP rows ALL;
        total = FOREACH everything GENERATE COUNT(rows);
        DUMP total;
        few = FILTER rows BY id == 12;
        doubled = STREAM few THROUGH twice;
        DUMP doubled;
        """
            .formatted(work));
    run = cluster.squab(work, List.of("-x", "yarn", "-d", "DEBUG", "two.pig")).succeeds();

    assertThat(run.output()).isEqualTo("(30000)\n(1212)\n");
    assertThat(run.errors()).doesNotContain("hunter2");
    assertThat(cluster.awaitEnd(applicationOf(run)))
        .contains("two jobs", "queue=root.other", "finalStatus=SUCCEEDED");
    try (Stream<Path> logs = Files.walk(cluster.logs())) {
      for (Path log : logs.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(log, ISO_8859_1).contains("hunter2")).as("%s", log).isFalse();
      }
    }
  }

  @Test
  void theSearchLogExampleGivesTheRowsOfAnInProcessRun() throws Exception {
    Path example = Command.PROJECT.resolve("examples/search-log");
    String script = example.resolve("hours.pig").toString();
    Files.copy(example.resolve("searches.log"), work.resolve("searches"));
    cluster.fs("-put", work.resolve("searches").toString(), "searches");

    run = cluster.squab(work, List.of("-p", "LOG=searches", script)).succeeds();
    Command inProcess =
        Command.start(work, Map.of(), List.of(Command.SQUAB, "-p", "LOG=searches", script))
            .succeeds();

    assertThat(run.output()).isNotEmpty().isEqualTo(inProcess.output());
    assertThat(cluster.awaitEnd(applicationOf(run))).contains("finalStatus=SUCCEEDED");
  }

  @Test
  void aContainerLargerThanTheClusterAllowsIsRefused() throws Exception {
    start(0, "-Dtez.task.resource.memory.mb=9000000");
    assertThat(run.fails()).contains("tez.task.resource.memory.mb is 9000000", "at most");
  }

  @Test
  void aKilledContainerCostsNoRow() throws Exception {
    start(EVERY_TASK);
    cluster.kill(job.awaitHeld(run).get(0));
    job.openGate();
    assertRecovers();
  }

  @Test
  void lostShuffleFilesAreMadeAgain() throws Exception {
    start(EVERY_TASK);
    job.awaitHeld(run);
    cluster.loseShuffleFiles(applicationOf(run));
    job.openGate();
    assertRecovers();
  }

  @Test
  void aKilledMasterIsACleanFailure() throws Exception {
    start(EVERY_TASK);
    job.awaitHeld(run);
    cluster.kill("MasterMain");
    assertThat(run.fails()).contains(applicationOf(run) + " ended before the job did");
    cluster.awaitEnd(applicationOf(run));
    assertNothingIsLeft();
  }

  @Test
  void controlCKillsTheApplication() throws Exception {
    start(EVERY_TASK);
    job.awaitHeld(run);
    run.pressControlC();
    assertThat(run.fails()).doesNotContain("ERROR");
    cluster.awaitEnd(applicationOf(run));
    assertNothingIsLeft();
  }

  @Test
  @EnabledIfSystemProperty(named = ALL_FAULTS, matches = "all")
  void aSpeculativeAttemptOvertakesOneThatIsStuck() throws Exception {
    start(1, "-Dtez.am.speculation.enabled=true");
    job.awaitHeld(run);
    assertRecovers();
  }

  @Test
  @EnabledIfSystemProperty(named = ALL_FAULTS, matches = "all")
  void aNodeWithoutJavaIsNamed() throws Exception {
    start(0, "-Dsquab.yarn.java.home=" + work);
    assertThat(run.fails()).contains("Java 17", "squab.yarn.java.home");
  }

  /** After the others, which check that no client's folder is left. */
  @Test
  @Order(Integer.MAX_VALUE - 1)
  @EnabledIfSystemProperty(named = ALL_FAULTS, matches = "all")
  void theApplicationOfAKilledClientEndsAndTheCommandCanBeRunAgain() throws Exception {
    start(EVERY_TASK, "-Dtez.am.client.heartbeat.timeout.secs=10");
    job.awaitHeld(run);
    run.close();
    cluster.awaitEnd(applicationOf(run));
    assertThat(cluster.fs("-ls", "-C", output).output().lines())
        .allMatch(path -> path.startsWith(output + "/."));

    start(0);
    run.succeeds();
    assertRightRows(download());
  }

  /** Last, as the node does not come back. */
  @Test
  @Order(Integer.MAX_VALUE)
  @EnabledIfSystemProperty(named = ALL_FAULTS, matches = "all")
  void aLostNodeCostsNoRow() throws Exception {
    start(EVERY_TASK);
    job.awaitHeld(run);
    cluster.loseWorkerNode();
    job.openGate();
    assertRecovers();
  }

  private void start(int held, String... settings) throws IOException {
    run = cluster.squab(work, job.arguments("yarn", output, held, settings));
  }

  private void assertRecovers() throws Exception {
    run.succeeds();
    assertRightRows(download());
    assertThat(cluster.attempts(applicationOf(run))).anyMatch(attempt -> !attempt.endsWith("_0"));
  }

  private void assertNothingIsLeft() throws Exception {
    assertThat(cluster.fs("-ls", "-R", "-C", "/").output())
        .doesNotContain(output + "/", ".squab/clients/", "/tmp/");
  }

  private Path download() throws Exception {
    cluster.fs("-get", output, work.resolve("out").toString());
    return work.resolve("out");
  }
}
