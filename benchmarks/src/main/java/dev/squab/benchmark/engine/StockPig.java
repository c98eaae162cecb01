package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Apache Pig 0.18. */
record StockPig(Project project, Backend backend, boolean tuned) implements Engine {
  enum Backend {
    MAPREDUCE("local", "mapreduce"),
    TEZ("tez_local", "tez");

    private final String localMode;
    private final String clusterMode;

    Backend(String localMode, String clusterMode) {
      this.localMode = localMode;
      this.clusterMode = clusterMode;
    }
  }

  @Override
  public boolean supports(Workload workload, boolean onCluster) {
    return true;
  }

  @Override
  public ProcessBuilder process(Trial trial) throws IOException {
    String classPath = project.peerClassPath("pig");
    Map<String, Object> settings =
        tuned ? HadoopSettings.tuned(trial, classPath) : HadoopSettings.required(trial, classPath);
    settings.put("pig.temp.dir", trial.output() + "/temporary");
    if (tuned) {
      settings.put("pig.exec.mapPartAgg", true);
      settings.put("pig.exec.reducers.max", JavaCommand.CORES);
      settings.put("pig.exec.reducers.bytes.per.reducer", 8 << 20);
      settings.put("pig.maxCombinedSplitSize", HadoopSettings.splitBytes(trial));
      settings.put("pig.jobcontrol.sleep", 10);
    }
    List<String> arguments = new ArrayList<>(JavaCommand.definitions(settings));
    String mode = trial.cluster().isPresent() ? backend.clusterMode : backend.localMode;
    arguments.addAll(SquabScript.arguments(project, trial, mode));
    return JavaCommand.of(trial, classPath, List.of(), "org.apache.pig.Main", arguments);
  }
}
