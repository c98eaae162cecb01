package dev.squab.internal.stage;

import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;

/**
 * One step of a stage at work in one task. Rows are pushed into it, and it pushes its own to its
 * output, from within any of these calls but {@link #close}.
 *
 * <ul>
 *   <li>All calls come from the task's one thread.
 *   <li>{@link #accept} never gets an empty batch, and must copy the rows that it keeps.
 *   <li>What it keeps is drawn from the task's memory budget, and spilled when that says so.
 *   <li>The same rows in the same order must give the same output, since a task may run again.
 *   <li>The stage calls every operator in turn: none passes on a call other than {@code accept}.
 * </ul>
 */
public interface Operator extends BatchConsumer, Closeable {
  /** No later row has the key by which an earlier one reached this task. */
  default void endRound() throws IOException {}

  /** There are no more rows: everything that feeds this operator has finished. */
  default void finish() throws IOException {}

  /** Whether further rows would be ignored. */
  default boolean isSatisfied() {
    return false;
  }

  /** Called last, whether or not the task has failed. */
  @Override
  default void close() throws IOException {}
}
