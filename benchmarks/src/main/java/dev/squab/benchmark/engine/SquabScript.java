package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** bin/squab, as a user runs it: with no settings. */
record SquabScript(Project project) implements Engine {
  @Override
  public boolean supports(Workload workload, boolean onCluster) {
    return true;
  }

  @Override
  public ProcessBuilder process(Trial trial) throws IOException {
    List<String> command = new ArrayList<>(List.of(project.launcher().toString()));
    command.addAll(arguments(project, trial, trial.cluster().isPresent() ? "yarn" : "local"));
    ProcessBuilder process = new ProcessBuilder(command);
    Map<String, String> environment = process.environment();
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    trial.heapMegabytes().ifPresent(heap -> environment.put("PIG_HEAPSIZE", String.valueOf(heap)));
    trial.cluster().ifPresent(folder -> environment.put("HADOOP_CONF_DIR", folder.toString()));
    return process;
  }

  /** The command line that Squab and stock Pig both take. */
  static List<String> arguments(Project project, Trial trial, String mode) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-x", mode));
    for (String parameter :
        List.of(
            "DATA=" + trial.data(),
            "OUT=" + trial.output(),
            "HERE=" + trial.workload().folder(),
            "FUNCTIONS=" + project.peerJar("functions"))) {
      arguments.addAll(List.of("-p", parameter));
    }
    arguments.add(trial.workload().folder().resolve("script.pig").toString());
    return arguments;
  }
}
