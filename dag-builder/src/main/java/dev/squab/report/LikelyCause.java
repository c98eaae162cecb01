package dev.squab.report;

import dev.squab.task.Warning;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Guesses, from the values that became null, what is wrong with the file. */
final class LikelyCause {
  private static final Pattern DECIMAL_COMMA = Pattern.compile("'\\s*[-+]?[\\d. ]+,\\d+\\s*'");
  private static final Pattern QUOTED = Pattern.compile("'\".*'");
  private static final Pattern SEPARATED = Pattern.compile("'.*(?:[,;|]|\\\\t|\\\\u0001).*");
  private static final Pattern NAME = Pattern.compile("'\"?\\p{L}[\\p{L}\\d_ ]*\"?'");
  private static final Pattern STANDS_FOR_NULL =
      Pattern.compile("(?i)'(null|none|nil|na|n/a|\\\\N|-)'");

  /** A header is one line in a file, and few files are shorter than this. */
  private static final int LINES_PER_HEADER = 2;

  private LikelyCause() {}

  static Optional<String> of(Warning warning) {
    if (!warning.problem().startsWith("not a")
        || warning.seen() == 0
        || warning.examples().isEmpty()) {
      return Optional.empty();
    }
    boolean most = 2 * warning.affected() > warning.seen();
    if (any(warning, DECIMAL_COMMA)) {
      return Optional.of("The numbers seem to have decimal commas, or thousands separators.");
    } else if (all(warning, STANDS_FOR_NULL)) {
      return Optional.empty();
    } else if (all(warning, NAME)
        && Set.copyOf(warning.examples()).size() == 1
        && LINES_PER_HEADER * warning.affected() <= warning.seen()) {
      return Optional.of("That looks like a header line.");
    } else if (most && any(warning, QUOTED)) {
      return Optional.of("The fields seem to be quoted, which takes a CSV loader.");
    } else if (most && any(warning, SEPARATED)) {
      return Optional.of("The file seems to have another separator.");
    }
    return most
        ? Optional.of("That is most of the column: check its type and its position.")
        : Optional.empty();
  }

  private static boolean any(Warning warning, Pattern pattern) {
    return warning.examples().stream().anyMatch(pattern.asMatchPredicate());
  }

  private static boolean all(Warning warning, Pattern pattern) {
    return warning.examples().stream().allMatch(pattern.asMatchPredicate());
  }
}
