package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The app-log job, written directly as four MapReduce jobs. */
record MapReduceChain(Project project) implements Engine {
  @Override
  public boolean supports(Workload workload, boolean onCluster) {
    return workload.name().equals("app-logs");
  }

  @Override
  public ProcessBuilder process(Trial trial) throws IOException {
    String classPath = project.peerClassPath("pig");
    Map<String, Object> settings = HadoopSettings.tuned(trial, classPath);
    settings.put("mapreduce.job.reduces", JavaCommand.CORES);
    List<String> arguments = new ArrayList<>(JavaCommand.definitions(settings));
    arguments.addAll(List.of(trial.data(), trial.output()));
    return JavaCommand.of(trial, classPath, List.of(), "dev.squab.peers.AppLogChain", arguments);
  }
}
