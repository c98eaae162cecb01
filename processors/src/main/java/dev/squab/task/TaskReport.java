package dev.squab.task;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What one successful task attempt did. Times of day are in milliseconds since the epoch. */
public record TaskReport(
    int stage,
    int task,
    int attempt,
    long startMillis,
    long endMillis,
    List<StepFigures> steps,
    List<FunctionFigures> functions,
    List<Warning> warnings,
    List<Count> counters)
    implements Serializable {

  /** Adds up the tasks' figures by step, in the order in which the steps first appear. */
  public static Map<Integer, StepFigures> sumSteps(List<TaskReport> tasks) {
    Map<Integer, StepFigures> sums = new LinkedHashMap<>();
    for (TaskReport task : tasks) {
      for (StepFigures figures : task.steps) {
        sums.merge(figures.step, figures, StepFigures::plus);
      }
    }
    return sums;
  }

  /** Adds up the tasks' counters by group and name. */
  public static Map<String, Map<String, Long>> sumCounters(List<TaskReport> tasks) {
    Map<String, Map<String, Long>> groups = new TreeMap<>();
    for (TaskReport task : tasks) {
      for (Count count : task.counters) {
        groups
            .computeIfAbsent(count.group, group -> new TreeMap<>())
            .merge(count.name, count.value, Long::sum);
      }
    }
    return groups;
  }

  /**
   * One step's work.
   *
   * @param step the step's id in the job's outline
   * @param rows the rows that it gave, or wrote if it ends the stage
   * @param nanos its time, without that of the steps after it
   * @param bytes what it read from a source or edge, or wrote to a sink or edge
   */
  public record StepFigures(int step, long rows, long nanos, long bytes, long spilledBytes)
      implements Serializable {
    public StepFigures plus(StepFigures other) {
      return new StepFigures(
          step,
          rows + other.rows,
          nanos + other.nanos,
          bytes + other.bytes,
          spilledBytes + other.spilledBytes);
    }
  }

  /** One call site's work, which its step's time includes. */
  public record FunctionFigures(String name, Origin origin, long rows, long nanos)
      implements Serializable {}

  /** A user's counter. */
  public record Count(String group, String name, long value) implements Serializable {}
}
