package dev.squab.pig.engine;

import com.google.common.base.Enums;
import dev.squab.task.Warning;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pig.PigWarning;
import org.jspecify.annotations.Nullable;

/** A job's warnings under the names of {@link PigWarning}, which monitoring scripts look for. */
public final class PigWarnings {
  /** How the problems begin that Squab finds in place of Pig's operators and builtins. */
  private static final Map<String, PigWarning> KINDS =
      Map.of(
          "a line with too few fields", PigWarning.ACCESSING_NON_EXISTENT_FIELD,
          "divided by zero", PigWarning.DIVIDE_BY_ZERO,
          "not a", PigWarning.FIELD_DISCARDED_TYPE_CONVERSION_FAILED,
          "not of the declared", PigWarning.FIELD_DISCARDED_TYPE_CONVERSION_FAILED,
          "not replaceable", PigWarning.UDF_WARNING_1,
          "shorter than the start", PigWarning.UDF_WARNING_3);

  private PigWarnings() {}

  /** The lines with which Pig ends a job. */
  public static String lines(List<Warning> warnings) {
    StringBuilder lines = new StringBuilder();
    counts(warnings)
        .forEach(
            (kind, count) ->
                lines.append("Encountered Warning " + kind + " " + count + " time(s).\n"));
    return lines.toString();
  }

  static Map<PigWarning, Long> counts(List<Warning> warnings) {
    Map<PigWarning, Long> counts = new TreeMap<>();
    for (Warning warning : warnings) {
      PigWarning kind = kindOf(warning.problem());
      if (kind != null) {
        counts.merge(kind, warning.affected(), Long::sum);
      }
    }
    return counts;
  }

  private static @Nullable PigWarning kindOf(String problem) {
    for (Map.Entry<String, PigWarning> kind : KINDS.entrySet()) {
      if (problem.startsWith(kind.getKey())) {
        return kind.getValue();
      }
    }
    // What a function warns of has the name of its kind, in words.
    String name = problem.toUpperCase(Locale.ROOT).replace(' ', '_');
    return Enums.getIfPresent(PigWarning.class, name).orNull();
  }
}
