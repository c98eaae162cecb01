package dev.squab.internal.stage;

import java.io.IOException;

/** A piece of a task's work. */
@FunctionalInterface
public interface Work {
  void run() throws IOException;
}
