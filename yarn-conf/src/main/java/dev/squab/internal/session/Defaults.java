package dev.squab.internal.session;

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
          "tez.am.speculation.enabled", "false"));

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
