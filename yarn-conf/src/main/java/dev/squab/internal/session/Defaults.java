package dev.squab.internal.session;

import static java.util.Map.entry;

import com.google.common.primitives.Ints;
import dev.squab.cluster.ClusterException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Every Tez setting in which Squab differs from Tez. */
public enum Defaults {
  IN_PROCESS(
      Map.of(
          "tez.am.inline.task.execution.max-tasks",
          String.valueOf(Runtime.getRuntime().availableProcessors())),
      Map.of(
          "tez.local.mode", "true",
          // A thread cannot be lost as a container can, so silence is only a long pause.
          "tez.task.timeout-ms", "0",
          "tez.session.am.dag.submit.timeout.secs", "-1",
          "tez.am.sleep.time.before.exit.millis", "0",
          "tez.am.staging.scratch-data.auto-delete", "false",
          "tez.am.speculation.enabled", "false")),

  YARN(
      Map.ofEntries(
          entry("tez.am.resource.memory.mb", "1024"),
          entry("tez.task.resource.memory.mb", "2048"),
          // The master does little work, so it wants a quick start more than quick code.
          entry("tez.am.launch.cmd-opts", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1"),
          // A task has one core. The launcher script gives the reasons for the rest.
          entry(
              "tez.task.launch.cmd-opts",
              "-XX:+UseSerialGC -XX:+UseTransparentHugePages -Xss64m -XX:MaxNewSize=128m"
                  + " -XX:Tier4InvocationThreshold=30000 -XX:Tier4CompileThreshold=60000"
                  + " -XX:Tier3MinInvocationThreshold=2 -XX:Tier3CompileThreshold=4000"
                  + " -XX:Tier4MinInvocationThreshold=10 -XX:Tier4BackEdgeThreshold=3000000"
                  + " -XX:LoopUnrollLimit=0 -XX:-UseSuperWord"),
          entry("tez.am.log.level", "WARN"),
          entry("tez.task.log.level", "WARN"),
          entry("tez.am.am-rm.heartbeat.interval-ms.max", "100"),
          entry("tez.task.get-task.sleep.interval-ms.max", "50"),
          entry("tez.task.am.heartbeat.counter.interval-ms.max", "1000"),
          // A warm JVM on any node beats a cold one beside the data.
          entry("tez.am.container.reuse.non-local-fallback.enabled", "true"),
          entry("tez.am.container.reuse.locality.delay-allocation-millis", "10"),
          entry("tez.am.session.min.held-containers", "2"),
          // The session lasts as long as its client does, and no longer.
          entry("tez.session.am.dag.submit.timeout.secs", "-1"),
          entry("tez.am.client.heartbeat.timeout.secs", "60"),
          entry("tez.am.sleep.time.before.exit.millis", "200"),
          entry("tez.am.node-unhealthy-reschedule-tasks", "true")),
      Map.of(
          "tez.local.mode", "false",
          // Containers run the jars that the client runs, whatever Tez or Hadoop is installed.
          "tez.ignore.lib.uris", "false",
          "tez.use.cluster.hadoop-libs", "false",
          "tez.user.classpath.first", "false",
          // History holds the whole configuration, secrets included.
          "tez.history.logging.service.class",
              "org.apache.tez.dag.history.logging.impl.DevNullHistoryLoggingService",
          "yarn.timeline-service.enabled", "false",
          "tez.client.asynchronous-stop", "true")),

  /**
   * Laid over {@link #YARN} for the client's own calls, which Hadoop would retry for 15 minutes.
   */
  YARN_CLIENT(
      Map.of(),
      Map.of(
          "yarn.resourcemanager.connect.max-wait.ms", "1500",
          "yarn.resourcemanager.connect.retry-interval.ms", "500",
          "yarn.client.failover-max-attempts", "6",
          "yarn.client.application-client-protocol.poll-interval-ms", "20",
          "ipc.client.connect.max.retries", "0",
          "ipc.client.connect.max.retries.on.timeouts", "0",
          "ipc.client.rpc-timeout.ms", "60000"));

  private static final Map<String, String> ALWAYS_REQUIRED =
      Map.of(
          "tez.am.mode.session", "true",
          // The client commits outputs, so a second master would have nothing to resume for.
          "tez.dag.recovery.enabled", "false",
          // Its libraries are not shipped.
          "tez.am.tez-ui.webservice.enable", "false",
          // Tasks keep their own memory budget.
          "tez.task.scale.memory.enabled", "false");

  @SuppressWarnings("ImmutableEnumChecker") // Map.of
  private final Map<String, String> preferred;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of
  private final Map<String, String> required;

  Defaults(Map<String, String> preferred, Map<String, String> required) {
    this.preferred = preferred;
    this.required = required;
  }

  /** Fills in what the user left unset, and overrides what Squab cannot run without. */
  public void applyTo(Configuration configuration) {
    preferred.forEach(configuration::setIfUnset);
    ALWAYS_REQUIRED.forEach(configuration::set);
    required.forEach(configuration::set);
  }

  /** Reads a setting that must be a whole number above zero. */
  public static int positive(Configuration configuration, String key) {
    String text = configuration.getTrimmed(key, "");
    Integer value = Ints.tryParse(text);
    if (value == null || value <= 0) {
      throw new ClusterException(key + " must be a whole number above 0, not '" + text + "'", null);
    }
    return value;
  }
}
