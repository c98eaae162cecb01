package dev.squab.internal.inprocess;

import java.io.PrintStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tez prints a line to both standard streams for each DAG and task, with no setting to stop it.
 * This stream drops those lines and passes on all else, so it can stay once installed.
 */
final class TezChatter extends PrintStream {
  private static final Pattern LINE =
      Pattern.compile(
          "\\S+ \\S+ ((Running|Completed) Dag: dag|Completed running task attempt: attempt)_\\S+");

  private final PrintStream target;

  private TezChatter(PrintStream target) {
    super(target, true);
    this.target = target;
  }

  static synchronized void silence() {
    if (!(System.out instanceof TezChatter)) {
      System.setOut(new TezChatter(System.out));
    }
    if (!(System.err instanceof TezChatter)) {
      System.setErr(new TezChatter(System.err));
    }
  }

  @Override
  public void println(@Nullable String line) {
    if (line == null || !LINE.matcher(line).matches()) {
      target.println(line);
    }
  }

  // Text is handed on as text, so that the target's own charset encodes it.

  @Override
  public void print(@Nullable String text) {
    target.print(text);
  }

  @Override
  public void print(@Nullable Object value) {
    target.print(value);
  }

  @Override
  public void print(char character) {
    target.print(character);
  }

  @Override
  public void print(char[] characters) {
    target.print(characters);
  }
}
