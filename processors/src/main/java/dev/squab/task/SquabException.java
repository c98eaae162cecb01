package dev.squab.task;

import org.jspecify.annotations.Nullable;

/**
 * A fault in the user's script, data or function. Trying again would not help, so it fails the job
 * at once. Throw it with only the problem: the engine adds where it happened.
 */
public final class SquabException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 200;

  private final Origin origin;
  private final String problem;

  public SquabException(String problem) {
    this(Origin.UNKNOWN, problem, null);
  }

  public SquabException(String problem, @Nullable Throwable cause) {
    this(Origin.UNKNOWN, problem, cause);
  }

  public SquabException(Origin origin, String problem, @Nullable Throwable cause) {
    super(null, cause);
    this.origin = origin;
    this.problem = Secrets.hideInAddresses(problem);
  }

  @Override
  public String getMessage() {
    return origin.equals(Origin.UNKNOWN) ? problem : origin + ": " + problem;
  }

  public Origin origin() {
    return origin;
  }

  /** The message without the origin. */
  public String problem() {
    return problem;
  }

  /** This fault at the given place, unless it has a place already. */
  public SquabException at(Origin place) {
    return origin.equals(Origin.UNKNOWN) ? new SquabException(place, problem, this) : this;
  }

  /** A value as a message shows it: quoted, cut short, and with control characters made visible. */
  public static String quote(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    String text = value.toString();
    StringBuilder quoted = new StringBuilder("'");
    text.codePoints().limit(LONGEST_QUOTE).forEach(point -> quoted.append(visible(point)));
    return quoted
        .append(text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "'..." : "'")
        .toString();
  }

  private static String visible(int point) {
    return switch (point) {
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default ->
          Character.isISOControl(point) ? "\\u%04x".formatted(point) : Character.toString(point);
    };
  }
}
