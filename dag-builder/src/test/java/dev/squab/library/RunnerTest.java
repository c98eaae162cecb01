package dev.squab.library;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.library.Samples.numbers;
import static dev.squab.library.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.flow.Execution;
import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
final class RunnerTest {
  @TempDir private Path scratch;

  private Runner runner() {
    Configuration settings = new Configuration();
    settings.set("squab.scratch.dir", scratch.toString());
    return Runner.inProcess(settings);
  }

  private static List<String> countTo(int limit, Runner runner) {
    return text(runner.collect(numbers(limit).groupBy().aggregate(count())));
  }

  @Test
  void flowsRunAtOnce() throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    try (Runner first = runner();
        Runner second = runner()) {
      List<Callable<List<String>>> flows =
          List.of(() -> countTo(1, first), () -> countTo(2, first), () -> countTo(3, second));
      List<String> counts = new ArrayList<>();
      for (Future<List<String>> result : threads.invokeAll(flows)) {
        counts.addAll(result.get());
      }
      assertThat(counts).containsExactly("1", "2", "3");
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void flowsLeaveNoFilesRowsOrThreads() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try (Runner runner = runner()) {
      countTo(1, runner);
      long files = countFiles();
      WeakReference<Row> sent = send(runner);
      for (int i = 1; i <= 10; i++) {
        assertThat(countTo(i, runner)).containsExactly(String.valueOf(i));
      }
      System.gc();
      assertThat(sent.get()).isNull();
      assertThat(countFiles()).isEqualTo(files);
    }
    assertThat(scratch).isEmptyDirectory();

    // Hadoop starts a few threads once for each JVM.
    Set<Thread> shared = new HashSet<>(Thread.getAllStackTraces().keySet());
    try (Runner runner = runner()) {
      countTo(1, runner);
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!shared.contains(thread)) {
        thread.join(5000);
        assertThat(thread.isAlive()).as(thread.getName()).isFalse();
      }
    }
    shared.removeAll(before);
    assertThat(shared).filteredOn(Thread::isAlive).allMatch(Thread::isDaemon);
  }

  @Test
  void progressIsToldAndCancelStops(@TempDir Path outputs) {
    Pipe endless =
        numbers(1)
            .generate(
                Fields.NONE,
                (row, out) -> {
                  while (true) {
                    Thread.sleep(1);
                    out.emit();
                  }
                })
            .trap(Output.memory());
    try (Runner runner = runner()) {
      Execution execution =
          runner.prepare(Flow.named("endless").write(endless, Output.csv(outputs + "/out")));
      assertThatThrownBy(
              () ->
                  execution.run(
                      progress -> {
                        if (progress.stages().get(0).runningTasks() > 0) {
                          execution.cancel();
                        }
                      }))
          .isInstanceOf(CancellationException.class);
      assertThat(outputs).isEmptyDirectory();
      assertThat(countTo(2, runner)).containsExactly("2");
    }
  }

  private static WeakReference<Row> send(Runner runner) {
    Row row = Row.of(Fields.strings("text"), "kept?");
    assertThat(runner.collect(Samples.pipe(row.fields(), row))).containsExactly(row);
    return new WeakReference<>(row);
  }

  private long countFiles() throws IOException {
    try (Stream<Path> files = Files.walk(scratch)) {
      return files.count();
    }
  }
}
