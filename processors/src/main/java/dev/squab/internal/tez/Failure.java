package dev.squab.internal.tez;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Why a task failed, in the user's terms. It reaches the client inside Tez's diagnostics. */
public record Failure(Origin origin, String problem) {
  /**
   * Alias, file, line and problem. Users' text is among the diagnostics, so this is only ever text.
   */
  private static final Pattern MARKER =
      Pattern.compile(
          "\\[squab-failure (\\p{XDigit}*+) (\\p{XDigit}*+) (\\d{1,9}) (\\p{XDigit}*+)\\]");

  static Failure of(Throwable thrown, Origin running, Optional<String> input) {
    Origin origin = running;
    String problem;
    if (thrown instanceof SquabException fault) {
      origin = fault.at(running).origin();
      problem = fault.problem();
    } else if (thrown instanceof OutOfMemoryError) {
      problem = "ran out of memory: a row, or what a function holds, is too large for the heap";
    } else if (thrown instanceof StackOverflowError) {
      problem = "an expression or a chain of statements is too deep for a task's stack: raise -Xss";
    } else if (thrown instanceof IOException && thrown.getMessage() != null) {
      problem = thrown.getClass() == IOException.class ? thrown.getMessage() : thrown.toString();
    } else {
      problem = thrown.toString();
    }
    boolean namesInput = input.isEmpty() || problem.contains(input.get());
    return new Failure(origin, namesInput ? problem : problem + "\nwhile reading " + input.get());
  }

  /** The last failure that the diagnostics tell of. */
  public static Optional<Failure> find(String diagnostics) {
    return MARKER
        .matcher(diagnostics)
        .results()
        .reduce((earlier, later) -> later)
        .map(
            marker ->
                new Failure(
                    new Origin(text(marker, 1), text(marker, 2), Integer.parseInt(marker.group(3))),
                    text(marker, 4)));
  }

  String toDiagnostics() {
    return "%s: %s [squab-failure %s %s %s %s]"
        .formatted(
            origin, problem, hex(origin.alias()), hex(origin.file()), origin.line(), hex(problem));
  }

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(UTF_8));
  }

  private static String text(MatchResult marker, int group) {
    String digits = marker.group(group);
    return new String(HexFormat.of().parseHex(digits, 0, digits.length() & ~1), UTF_8);
  }
}
