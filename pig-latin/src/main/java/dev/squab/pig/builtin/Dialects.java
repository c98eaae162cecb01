package dev.squab.pig.builtin;

import java.util.regex.Pattern;

/**
 * Pig gives a constant MATCHES pattern to the JDK if it looks advanced, and else to an automaton
 * library, whose dot matches line breaks too.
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

  private Dialects() {}

  static boolean dotMatchesLineBreaks(String regex) {
    return ADVANCED.matcher(regex).results().allMatch(found -> found.group(1) == null);
  }
}
