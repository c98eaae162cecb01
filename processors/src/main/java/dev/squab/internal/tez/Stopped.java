package dev.squab.internal.tez;

import java.io.InterruptedIOException;

/** Carries Tez's request to stop a task through code that throws only {@link IOException}. */
final class Stopped {
  private Stopped() {}

  static InterruptedIOException by(InterruptedException interruption) {
    Thread.currentThread().interrupt();
    InterruptedIOException stopped = new InterruptedIOException("the task was stopped");
    stopped.initCause(interruption);
    return stopped;
  }
}
