package dev.squab.benchmark.result;

import dev.squab.benchmark.engine.Contender;
import dev.squab.benchmark.rows.Digest;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One timed process.
 *
 * @param session when the command that made it started; repeats share this
 * @param outputs empty after a failure
 */
public record Result(
    long session,
    Setting setting,
    String workload,
    int fingerprint,
    long inputBytes,
    Contender engine,
    Usage usage,
    Map<String, Digest> outputs,
    @Nullable String failure) {

  /** Whether both had the same job to do. */
  boolean sharesJobWith(Result other) {
    return setting.size().equals(other.setting.size())
        && workload.equals(other.workload)
        && fingerprint == other.fingerprint;
  }

  /** Whether this is a later command's run of the same engine under the same setting. */
  boolean replaces(Result other) {
    return engine == other.engine && setting.equals(other.setting) && session > other.session;
  }

  Optional<String> differenceFrom(Result expected) {
    for (Map.Entry<String, Digest> output : outputs.entrySet()) {
      Digest wanted = expected.outputs.get(output.getKey());
      Optional<String> difference =
          wanted == null ? Optional.of("no such output") : output.getValue().differenceFrom(wanted);
      if (difference.isPresent()) {
        return Optional.of("'" + output.getKey() + "': " + difference.get());
      }
    }
    return Optional.empty();
  }
}
