package dev.squab.benchmark.engine;

import static dev.squab.benchmark.engine.JavaCommand.CORES;

import java.util.LinkedHashMap;
import java.util.Map;

/** Settings for MapReduce and Tez, which stock Pig and the hand-written chain share. */
final class HadoopSettings {
  private HadoopSettings() {}

  /** What they need to run at all, and to keep their files in the trial's scratch folder. */
  static Map<String, Object> required(Trial trial, String classPath) {
    Map<String, Object> settings = new LinkedHashMap<>();
    settings.put("hadoop.tmp.dir", trial.scratch());
    settings.put("tez.am.tez-ui.webservice.enable", false);
    if (trial.cluster().isEmpty()) {
      settings.put("mapreduce.jobtracker.staging.root.dir", trial.scratch());
      settings.put("tez.local.mode.without.network", true);
      return settings;
    }
    // Containers read the jars in place, as if these were installed on every node.
    String options =
        String.join(" ", JavaCommand.OPENS) + " -XX:+UseParallelGC -Duser.timezone=UTC";
    settings.put("mapreduce.framework.name", "yarn");
    settings.put("mapreduce.application.classpath", classPath);
    settings.put("yarn.app.mapreduce.am.admin-command-opts", options);
    settings.put("mapreduce.admin.map.child.java.opts", options);
    settings.put("mapreduce.admin.reduce.child.java.opts", options);
    settings.put("tez.ignore.lib.uris", true);
    settings.put("tez.cluster.additional.classpath.prefix", classPath);
    settings.put("tez.am.launch.cluster-default.cmd-opts", options);
    settings.put("tez.task.launch.cluster-default.cmd-opts", options);
    return settings;
  }

  /** Adds all cores, even splits, sort buffers that seldom spill, and short polls. */
  static Map<String, Object> tuned(Trial trial, String classPath) {
    Map<String, Object> settings = required(trial, classPath);
    settings.put("mapreduce.input.fileinputformat.split.minsize", splitBytes(trial));
    settings.put("mapreduce.client.completion.pollinterval", 50);
    settings.put("mapreduce.client.progressmonitor.pollinterval", 50);
    settings.put("mapreduce.fileoutputcommitter.algorithm.version", 2);
    settings.put("tez.am.sleep.time.before.exit.millis", 0);
    settings.put("tez.dag.recovery.enabled", false);
    settings.put("tez.dag.status.pollinterval-ms", 50);
    settings.put("tez.task.am.heartbeat.interval-ms.max", 20);
    settings.put("tez.task.get-task.sleep.interval-ms.max", 10);
    if (trial.cluster().isPresent()) {
      // The containers that Squab asks for.
      settings.put("yarn.app.mapreduce.am.resource.mb", 1024);
      settings.put("yarn.app.mapreduce.am.command-opts", "-Xmx800m");
      settings.put("mapreduce.map.memory.mb", 2048);
      settings.put("mapreduce.reduce.memory.mb", 2048);
      settings.put("mapreduce.task.io.sort.mb", 256);
      settings.put("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
      settings.put("tez.am.am-rm.heartbeat.interval-ms.max", 100);
      settings.put("mapreduce.job.reduce.slowstart.completedmaps", 1);
      return settings;
    }
    long sortMegabytes = Math.min(256, JavaCommand.heapMegabytes(trial) / CORES / 6);
    settings.put("mapreduce.local.map.tasks.maximum", CORES);
    settings.put("mapreduce.local.reduce.tasks.maximum", CORES);
    settings.put("mapreduce.task.io.sort.mb", sortMegabytes);
    settings.put("mapreduce.reduce.shuffle.input.buffer.percent", 0.6 / CORES);
    settings.put("tez.am.inline.task.execution.max-tasks", CORES);
    settings.put("tez.runtime.io.sort.mb", sortMegabytes);
    settings.put("tez.runtime.shuffle.fetch.buffer.percent", 0.4 / CORES);
    return settings;
  }

  /** Two splits for each core, with a little to spare so that no small one is left over. */
  static long splitBytes(Trial trial) {
    return Math.max(16L << 20, Math.min(256L << 20, trial.inputBytes() * 11 / (20L * CORES)));
  }
}
