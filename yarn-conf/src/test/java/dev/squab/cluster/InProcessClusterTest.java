package dev.squab.cluster;

import static dev.squab.cluster.ProbeProcessor.completed;
import static dev.squab.cluster.ProbeProcessor.dag;
import static dev.squab.cluster.ProbeProcessor.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.cluster.ProbeProcessor.Action;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.dag.api.client.DAGStatus.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class InProcessClusterTest {
  private static final Duration LONG = Duration.ofMinutes(1);

  @TempDir Path scratch;

  private Cluster open() {
    Configuration configuration = new Configuration(false);
    configuration.set("squab.scratch.dir", scratch.toString());
    return Cluster.inProcess(configuration);
  }

  @Test
  void runsDagsInTurnSilentlyAndLeavesNoFile() throws Exception {
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try (Cluster cluster = open()) {
      RunningDag first = cluster.submit(dag(Action.SUCCEED, 30), Attachments.NONE);
      assertThat(completed(run(cluster, Action.FAIL_FIRST_ATTEMPT, 3))).isEqualTo(3);
      assertThat(completed(first.await(Duration.ZERO))).isEqualTo(30);
      assertThat(first.vertex("probe").getProgress().getSucceededTaskCount()).isEqualTo(30);
      assertThat(Path.of(cluster.sharedFolder().toUri())).isEmptyDirectory();
      System.out.printf("%s%n", "naïve");
    } finally {
      System.setOut(out);
    }
    assertThat(printed.toString(UTF_8)).isEqualTo("naïve\n");
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void anErrorInATaskFailsOnlyItsDag() throws Exception {
    try (Cluster cluster = open()) {
      DAGStatus status = run(cluster, Action.OVERFLOW_STACK, 2);
      assertThat(status.getState()).isEqualTo(State.FAILED);
      assertThat(status.getDiagnostics().toString()).contains("StackOverflowError: too deep");
      assertThat(completed(run(cluster, Action.SUCCEED, 1))).isEqualTo(1);
    }
  }

  @Test
  void killAndCloseStopRunningTasks() throws Exception {
    RunningDag abandoned;
    try (Cluster cluster = open()) {
      RunningDag running = cluster.submit(dag(Action.WRITE_AND_SLEEP, 9), Attachments.NONE);
      assertThat(running.await(Duration.ofMillis(200)).isCompleted()).isFalse();
      running.kill();
      assertThat(running.await(LONG).getState()).isEqualTo(State.KILLED);
      abandoned = cluster.submit(dag(Action.WRITE_AND_SLEEP, 9), Attachments.NONE);
    }
    assertThatThrownBy(() -> abandoned.await(LONG)).hasMessageContaining("closed");
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void tasksSeeTheSubmittersClassLoaderAndLetGoOfIt(@TempDir Path classes) throws Exception {
    Files.createFile(classes.resolve(ProbeProcessor.RESOURCE));
    WeakReference<ClassLoader> loader = runWithLoaderOf(classes);
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
      Thread.sleep(50);
    }
    assertThat(loader.get()).isNull();
  }

  private WeakReference<ClassLoader> runWithLoaderOf(Path classes) throws Exception {
    ClassLoader original = Thread.currentThread().getContextClassLoader();
    try (Cluster cluster = open();
        URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, original)) {
      cluster.warmUp();
      assertThat(run(cluster, Action.FIND_RESOURCE, 1).getState()).isEqualTo(State.FAILED);
      Thread.currentThread().setContextClassLoader(loader);
      assertThat(completed(run(cluster, Action.FIND_RESOURCE, 3))).isEqualTo(3);
      return new WeakReference<>(loader);
    } finally {
      Thread.currentThread().setContextClassLoader(original);
    }
  }

  @Test
  void manyClustersAtOnceLeaveNoThread() throws Exception {
    Callable<Long> job =
        () -> {
          try (Cluster cluster = open()) {
            return completed(run(cluster, Action.FAIL_FIRST_ATTEMPT, 4));
          }
        };
    job.call();
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    for (Future<Long> result : pool.invokeAll(Collections.nCopies(12, job))) {
      assertThat(result.get()).isEqualTo(4);
    }
    pool.shutdown();
    Set<Thread> added = new HashSet<>(Thread.getAllStackTraces().keySet());
    added.removeAll(before);
    for (Thread thread : added) {
      thread.join(10_000);
      assertThat(thread.isAlive()).as(thread.getName()).isFalse();
    }
  }

  @Test
  void sweepsOnlyAbandonedScratchFolders() throws Exception {
    Path abandoned = Files.createDirectories(scratch.resolve("squab-scratch-0-1/dag-1"));
    Files.createFile(abandoned.resolveSibling("lock"));
    Path inUse = Files.createDirectories(scratch.resolve("squab-scratch-0-2"));
    try (FileChannel lock =
            FileChannel.open(Files.createFile(inUse.resolve("lock")), StandardOpenOption.WRITE);
        Cluster cluster = open()) {
      lock.lock();
      run(cluster, Action.SUCCEED, 1);
    }
    assertThat(scratch.toFile().list()).containsExactly("squab-scratch-0-2");
  }
}
