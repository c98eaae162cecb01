package dev.squab.flow;

import org.jspecify.annotations.Nullable;

/** Takes what a function gives, for the length of one call. */
public interface Emitter {
  /** Gives a row, with a value for each of the fields that the function declared. */
  void emit(@Nullable Object... values);

  /** Adds to a counter of {@link FlowResult#counter}. A task that runs twice counts once. */
  void count(String counter, long amount);
}
