package dev.squab.internal.tez;

import dev.squab.internal.schedule.Payloads;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Why a task failed, in the user's terms. It reaches the client inside Tez's diagnostics. */
public record Failure(Origin origin, String problem) implements Serializable {
  private static final Pattern MARKER = Pattern.compile("\\[squab-failure ([\\w-]+)\\]");

  static Failure of(Throwable thrown, Origin running, Optional<String> input) {
    Origin origin = running;
    String problem;
    if (thrown instanceof SquabException fault) {
      origin = fault.at(running).origin();
      problem = fault.problem();
    } else if (thrown instanceof OutOfMemoryError) {
      problem = "ran out of memory: a row, or what a function holds, is too large for the heap";
    } else if (thrown instanceof IOException && thrown.getMessage() != null) {
      problem = thrown.getClass() == IOException.class ? thrown.getMessage() : thrown.toString();
    } else {
      problem = thrown.toString();
    }
    boolean namesInput = input.isEmpty() || problem.contains(input.get());
    return new Failure(origin, namesInput ? problem : problem + "\nwhile reading " + input.get());
  }

  /** The last failure that the diagnostics tell of. */
  public static Optional<Failure> find(String diagnostics) throws IOException {
    String last = null;
    for (Matcher marker = MARKER.matcher(diagnostics); marker.find(); ) {
      last = marker.group(1);
    }
    return last == null
        ? Optional.empty()
        : Optional.of(
            Payloads.decode(ByteBuffer.wrap(Base64.getUrlDecoder().decode(last)), Failure.class));
  }

  String toDiagnostics() {
    String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(Payloads.encode(this));
    return origin + ": " + problem + " [squab-failure " + encoded + "]";
  }
}
