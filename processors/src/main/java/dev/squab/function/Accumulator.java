package dev.squab.function;

import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/**
 * The states of an {@link AggregateFunction} for many groups, which are numbered from 0. A group
 * that has received no rows has the result of an empty bag.
 */
public interface Accumulator {
  /** Makes room for this many groups. The count only grows, until {@link #clear}. */
  void reserve(int groupCount);

  /** Adds row {@code i} of the arguments to group {@code groups[i]}. */
  void add(int[] groups, Batch arguments) throws IOException;

  /** Merges row {@code i} of what {@link #states} gave elsewhere into group {@code groups[i]}. */
  void merge(int[] groups, Vector states) throws IOException;

  /** The partial states of the groups from {@code from} up to, not including, {@code to}. */
  Vector states(int from, int to) throws IOException;

  /** The results of the groups from {@code from} up to, not including, {@code to}. */
  Vector results(int from, int to) throws IOException;

  /** Roughly how much heap the states take. */
  long retainedBytes();

  /** Forgets all groups and frees their memory. */
  void clear();

  /** Called once after the last batch, if the task has not failed. */
  default void finish() throws IOException {}
}
