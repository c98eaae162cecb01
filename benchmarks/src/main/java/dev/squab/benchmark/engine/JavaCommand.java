package dev.squab.benchmark.engine;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts a peer's JVM. All get the same heap and the collector with the best throughput. */
final class JavaCommand {
  static final int CORES = Runtime.getRuntime().availableProcessors();

  /** What Hadoop, Tez and Spark reach into. */
  static final List<String> OPENS =
      Stream.of(
              "java.lang",
              "java.lang.invoke",
              "java.util",
              "java.util.concurrent",
              "java.io",
              "java.net",
              "java.nio",
              "sun.nio.ch",
              "sun.util.calendar")
          .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
          .toList();

  private JavaCommand() {}

  /** Unless the trial sets it, a quarter of the machine's memory, as is the JVM's default. */
  static long heapMegabytes(Trial trial) {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return trial.heapMegabytes().orElse((int) ((memory / 4) >> 20));
  }

  static ProcessBuilder of(
      Trial trial, String classPath, List<String> options, String main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx" + heapMegabytes(trial) + "m");
    command.add("-XX:+UseParallelGC");
    command.add("-Djava.io.tmpdir=" + trial.scratch());
    command.addAll(OPENS);
    command.addAll(options);
    command.add("-cp");
    command.add(trial.cluster().map(siteFiles -> siteFiles + ":").orElse("") + classPath);
    command.add(main);
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }

  static List<String> definitions(Map<String, Object> settings) {
    return settings.entrySet().stream().map(setting -> "-D" + setting).toList();
  }
}
