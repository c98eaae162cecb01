package dev.squab.task;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Values that became null or were skipped.
 *
 * @param subject the column, function or input
 * @param problem what was wrong with each value, such as "not an int"
 * @param affected how many values had the problem
 * @param seen how many were looked at, or 0 when unknown
 * @param examples the first few, quoted
 */
public record Warning(
    Origin origin, String subject, String problem, long affected, long seen, List<String> examples)
    implements Serializable {
  static final int MAX_EXAMPLES = 3;

  /** Adds up the warnings of one origin, subject and problem, and drops those that never struck. */
  public static List<Warning> merge(List<Warning> warnings) {
    Map<List<Object>, Warning> merged = new LinkedHashMap<>();
    for (Warning warning : warnings) {
      merged.merge(
          List.of(warning.origin, warning.subject, warning.problem), warning, Warning::plus);
    }
    return merged.values().stream().filter(warning -> warning.affected > 0).toList();
  }

  private Warning plus(Warning other) {
    List<String> both =
        Stream.concat(examples.stream(), other.examples.stream()).limit(MAX_EXAMPLES).toList();
    return new Warning(
        origin, subject, problem, affected + other.affected, seen + other.seen, both);
  }
}
