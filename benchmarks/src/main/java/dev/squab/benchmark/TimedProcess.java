package dev.squab.benchmark;

import dev.squab.benchmark.result.Usage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A process that ran under GNU time, which alone sees its CPU time and peak memory at exit. */
record TimedProcess(Usage usage, @Nullable String failure) {
  static TimedProcess run(ProcessBuilder builder, Path folder, Path log, Duration limit)
      throws IOException, InterruptedException {
    Path figures = folder.resolve("time");
    builder.command().addAll(0, List.of("time", "-q", "-f", "%U %S %M", "-o", figures.toString()));
    builder.environment().put("TZ", "UTC");
    builder.directory(folder.toFile()).redirectInput(new File("/dev/null"));
    builder.redirectErrorStream(true).redirectOutput(log.toFile());

    long start = System.nanoTime();
    Process process = builder.start();
    Thread stopper = new Thread(() -> stop(process));
    Runtime.getRuntime().addShutdownHook(stopper);
    boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    double seconds = (System.nanoTime() - start) / 1e9;
    stop(process);
    process.waitFor();
    // Throws if this JVM is exiting, so that a run which the hook killed is never recorded.
    Runtime.getRuntime().removeShutdownHook(stopper);

    if (!ended || process.exitValue() != 0) {
      String how = ended ? "exit code " + process.exitValue() : "out of time";
      return new TimedProcess(new Usage(seconds, 0, 0), how + "; see logs/" + log.getFileName());
    }
    String[] fields = Files.readString(figures).strip().split(" ");
    double cpu = Double.parseDouble(fields[0]) + Double.parseDouble(fields[1]);
    return new TimedProcess(new Usage(seconds, cpu, Long.parseLong(fields[2]) / 1024), null);
  }

  private static void stop(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
