package dev.squab.task;

import java.util.regex.Pattern;

/** Takes credentials out of text that is about to be shown or logged. */
public final class Secrets {
  private static final String HIDDEN = "$1<hidden>";

  /** A setting or parameter whose name suggests a secret, and then its value. */
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?i)((?:\\bset|%declare|%default)\\s+(?=\\S{0,200}(?:secret|passw|pwd|token|credential|key))\\S+\\s+)('[^']*'|\"[^\"]*\"|[^\\s;]+)");

  /** A password may hold an at sign, or as S3 keys do a slash. Digits and a slash are a port. */
  private static final Pattern PASSWORD_BEFORE_HOST =
      Pattern.compile("(://[^/:@\\s]{0,200}:)(?!\\d*/)(?:[^/\\s]{1,200}|[^@\\s]{1,200})(?=@)");

  private static final Pattern PASSWORD_PARAMETER = Pattern.compile("(?i)(\\bpassword=)[^\\s&;']+");

  private Secrets() {}

  /** Hides passwords in addresses, and the values of settings whose names suggest a secret. */
  public static String hide(String text) {
    return hideInAddresses(DEFINITION.matcher(text).replaceAll(HIDDEN));
  }

  /** Hides only the passwords in addresses. */
  public static String hideInAddresses(String text) {
    String shown = PASSWORD_BEFORE_HOST.matcher(text).replaceAll(HIDDEN);
    return PASSWORD_PARAMETER.matcher(shown).replaceAll(HIDDEN);
  }
}
