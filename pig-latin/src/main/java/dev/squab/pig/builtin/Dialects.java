package dev.squab.pig.builtin;

import java.util.regex.Pattern;

/**
 * Pig gives a constant MATCHES pattern to the JDK if it looks advanced, and else to an automaton
 * library, whose dot matches line breaks too, and which takes a repeat of nothing as plain text.
 */
final class Dialects {
  private static final String ESCAPE = "\\\\.";

  /** An advanced construct in group 1, or else an escape to be passed over. */
  private static final Pattern ADVANCED =
      Pattern.compile(
          "(&&|[?*+}][?+]|[$^]|\\(\\?|\\\\[0-9aexucQwWdDsSpPbBAGzZ]|\\[(?:"
              + ESCAPE
              + "|[^\\\\\\[\\]])*+\\[)|"
              + ESCAPE,
          Pattern.DOTALL);

  private static final Pattern REPEAT_OF_NOTHING = Pattern.compile(ESCAPE + "|(^|[(|])([*+?{])");

  private Dialects() {}

  /** For a simple pattern. */
  static String inJdkSyntax(String regex) {
    return REPEAT_OF_NOTHING
        .matcher(regex)
        .replaceAll(found -> found.group(2) == null ? "$0" : "$1\\\\$2");
  }

  static boolean isSimple(String regex) {
    return ADVANCED.matcher(regex).results().allMatch(found -> found.group(1) == null);
  }
}
