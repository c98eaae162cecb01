package dev.squab.pig.bridge;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketException;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.ErrorHandler;
import org.apache.pig.ErrorHandling;
import org.apache.pig.PigConfiguration;
import org.jspecify.annotations.Nullable;

/** Turns whatever the user's code throws into one error that says what went wrong. */
final class Failures {
  private static final int LONGEST_CHAIN = 20;

  private Failures() {}

  /** A piece of the user's code. */
  @FunctionalInterface
  interface Code<T> {
    T run() throws Exception;
  }

  /** A piece of the user's code that has no result. */
  @FunctionalInterface
  interface Action {
    void run() throws Exception;
  }

  /** Runs code; {@code what} starts the message, as in "Parse could not start". */
  static <T> T call(String what, Code<T> code) throws IOException {
    try {
      return code.run();
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      throw of(what, e);
    }
  }

  static void run(String what, Action action) throws IOException {
    call(
        what,
        () -> {
          action.run();
          return true;
        });
  }

  /** Runs code where nothing would be tried again. */
  static <T> T callOnce(String what, Code<T> code) {
    try {
      return call(what, code);
    } catch (IOException e) {
      throw new SquabException(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * The error for a failure of the user's code.
   *
   * @throws IOException if the network or a killed task is to blame, so another attempt may succeed
   */
  static SquabException of(String what, Throwable failure) throws IOException {
    if (failure instanceof SquabException known) {
      return new SquabException(known.origin(), what + ": " + known.problem(), known);
    }
    String message = what + ": " + describe(failure);
    if (causes(failure).stream().anyMatch(Failures::isPassing)) {
      throw new IOException(message, failure);
    }
    return new SquabException(message, failure);
  }

  /** What a loader or storer wants done with its failures, if the script lets it go on. */
  static @Nullable ErrorHandler handlerOf(Object function, Configuration configuration) {
    return function instanceof ErrorHandling handling
            && configuration.getBoolean(PigConfiguration.PIG_ERROR_HANDLING_ENABLED, false)
        ? handling.getErrorHandler()
        : null;
  }

  /** The failure, then its cause, and so on. */
  static List<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(LONGEST_CHAIN)
        .toList();
  }

  /** What each wrapper adds, then the first cause and where the user's code met it. */
  static String describe(Throwable failure) {
    List<Throwable> causes = causes(failure);
    Throwable root = causes.get(causes.size() - 1);
    String text = root.toString().strip().replaceFirst("^[a-z0-9.]+\\.(?=[A-Z])", "");
    for (int i = causes.size() - 2; i >= 0; i--) {
      String message = causes.get(i).getMessage();
      if (message != null
          && !message.startsWith("could not instantiate")
          && !text.contains(message)
          && !message.equals(causes.get(i + 1).toString())) {
        text = message.strip() + ": " + text;
      }
    }
    return text + placeOf(root);
  }

  private static String placeOf(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      String name = frame.getClassName();
      if (name.startsWith(Failures.class.getName())) {
        break;
      }
      boolean library =
          frame.getModuleName() != null
              || Stream.of(
                      "org.apache.",
                      "org.python.",
                      "org.codehaus.",
                      "org.joda.",
                      "dev.squab.internal.",
                      "dev.squab.pig.bridge.")
                  .anyMatch(name::startsWith);
      if (!library && frame.getLineNumber() > 0) {
        return " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return "";
  }

  private static boolean isPassing(Throwable cause) {
    return cause instanceof SocketException
        || cause instanceof InterruptedIOException
        || cause instanceof InterruptedException
        || cause instanceof ClosedByInterruptException
        || cause.getClass().getName().startsWith("org.apache.hadoop.hdfs.");
  }
}
