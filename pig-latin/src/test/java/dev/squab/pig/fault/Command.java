package dev.squab.pig.fault;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A child process whose two output streams go to files. Closing kills it. */
record Command(Process process, Path outFile, Path errorFile) implements AutoCloseable {
  /** Tests run in their module's folder. */
  static final Path PROJECT = Path.of("").toAbsolutePath().getParent();

  /** The launcher under test; the property can name that of an unpacked release. */
  static final String SQUAB =
      System.getProperty("squab.launcher", PROJECT.resolve("bin/squab").toString());

  private static final Duration PATIENCE = Duration.ofMinutes(5);

  static Command start(Path folder, Map<String, String> environment, List<String> words)
      throws IOException {
    // A test run in the background would hand down its deafness to Ctrl-C.
    List<String> line = new ArrayList<>(List.of("env", "--default-signal=INT"));
    line.addAll(words);
    Path out = Files.createTempFile(folder, "command", ".out");
    Path error = Files.createTempFile(folder, "command", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(error.toFile());
    builder.environment().remove("HADOOP_CONF_DIR");
    builder.environment().putAll(environment);
    return new Command(builder.start(), out, error);
  }

  /** Whether this system lets a process have a network and mounts of its own. */
  static boolean canUnshare() throws InterruptedException {
    try {
      return new ProcessBuilder("unshare", "-rnm", "ip", "link").start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  static void awaitThat(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start)).as(what).isLessThan(PATIENCE);
      Thread.sleep(50);
    }
  }

  int exitCode() throws IOException, InterruptedException {
    assertThat(process.waitFor(PATIENCE.toMinutes(), MINUTES)).as("ended: %s", errors()).isTrue();
    return process.exitValue();
  }

  Command succeeds() throws IOException, InterruptedException {
    int code = exitCode();
    assertThat(code).as("%s", errors()).isZero();
    return this;
  }

  /** Returns the message, which must be free of stack traces. */
  String fails() throws IOException, InterruptedException {
    int code = exitCode();
    assertThat(code).as("%s", errors()).isNotZero();
    assertThat(errors()).doesNotContain("\tat ");
    return errors();
  }

  String output() throws IOException {
    return Files.readString(outFile);
  }

  String errors() throws IOException {
    return Files.readString(errorFile);
  }

  void pressControlC() throws IOException, InterruptedException {
    new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
