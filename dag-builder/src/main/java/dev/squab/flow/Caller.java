package dev.squab.flow;

import dev.squab.internal.schedule.Payloads;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import java.io.Serializable;
import java.util.Objects;

/** Finds the user's line that called into this package. */
final class Caller {
  private Caller() {}

  static Origin origin(String alias) {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames -> frames.filter(Caller::isUsers).findFirst())
        // Called by the engine, which knows the step's origin.
        .filter(frame -> !frame.getClassName().startsWith("dev.squab.internal."))
        .map(
            frame ->
                new Origin(
                    alias,
                    Objects.requireNonNullElse(frame.getFileName(), frame.getClassName()),
                    Math.max(0, frame.getLineNumber())))
        .orElse(Origin.UNKNOWN);
  }

  /** A mistake at the user's line. In a task, that is a line of the user's function. */
  static SquabException mistake(String problem) {
    return new SquabException(origin(""), problem, null);
  }

  /** Fails now, and not when the flow runs, if a function cannot reach the tasks. */
  static void requireSerializable(Serializable function) {
    try {
      Payloads.encode(function);
    } catch (SquabException e) {
      throw mistake(
          "a function is sent to the tasks, so all that it captures must be Serializable: "
              + e.getCause());
    }
  }

  private static boolean isUsers(StackWalker.StackFrame frame) {
    String name = frame.getDeclaringClass().getPackageName();
    return !name.equals(Caller.class.getPackageName()) && !name.startsWith("java.");
  }
}
