package dev.squab.task;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What one function, source or sink sees of the task attempt that runs it. All calls to it come
 * from the task's one thread.
 */
public interface TaskContext extends JobContext {
  /** Where the user wrote the thing that received this context. */
  Origin origin();

  int stageIndex();

  int taskIndex();

  int taskCount();

  /** Counted from 0. Two attempts of one task may run at once. */
  int attempt();

  /** The rows in a full batch. */
  int batchRows();

  /** Differs between runs, tasks and call sites, but not between attempts of a task. */
  long randomSeed();

  /** A private local folder, removed when the attempt ends. */
  Path scratchFolder();

  /** The file being read, where known. */
  Optional<String> currentInput();

  /** Counts the values that became null or were skipped, for the run's summary. */
  Tally tally(String subject, String problem);

  /** Adds to a user's counter. */
  void count(String group, String name, long amount);

  /** The attempt's one instance of a class, made on first use and closed last if closeable. */
  <T> T shared(Class<T> type, Supplier<T> factory);
}
