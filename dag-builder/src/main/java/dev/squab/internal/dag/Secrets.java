package dev.squab.internal.dag;

import java.util.regex.Pattern;

/** Takes credentials out of text that is about to be shown. */
public final class Secrets {
  private static final String HIDDEN = "<hidden>";

  /** A setting or parameter whose name suggests a secret, and then its value. */
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?i)((?:\\bset|%declare|%default)\\s+(?=\\S{0,200}(?:secret|passw|pwd|token|credential|key))\\S+\\s+)('[^']*'|\"[^\"]*\"|[^\\s;]+)");

  private static final Pattern PASSWORD_IN_ADDRESS =
      Pattern.compile("(?i)(://[^/:@\\s]{0,200}:(?=[^@\\s]{1,200}@)|\\bpassword=)[^@\\s&;']+");

  private Secrets() {}

  public static String hide(String text) {
    return PASSWORD_IN_ADDRESS
        .matcher(DEFINITION.matcher(text).replaceAll("$1" + HIDDEN))
        .replaceAll("$1" + HIDDEN);
  }
}
