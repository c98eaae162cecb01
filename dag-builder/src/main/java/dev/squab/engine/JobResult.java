package dev.squab.engine;

import dev.squab.task.SquabException;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a job ended. Times are in milliseconds since the epoch.
 *
 * @param tasks the tasks that succeeded, even if the job did not
 * @param failure why no output was published; null on success
 */
public record JobResult(
    Outline outline,
    List<TaskReport> tasks,
    long startMillis,
    long endMillis,
    @Nullable SquabException failure) {

  /** The values that became null or were skipped, over all tasks. */
  public List<Warning> warnings() {
    return Warning.merge(tasks.stream().flatMap(task -> task.warnings().stream()).toList());
  }

  /** The users' counters over all tasks, by group and name. */
  public Map<String, Map<String, Long>> counters() {
    return TaskReport.sumCounters(tasks);
  }

  /** From a step's id to its figures over all tasks, which are zero if no task ran it. */
  public IntFunction<TaskReport.StepFigures> figures() {
    Map<Integer, TaskReport.StepFigures> sums = TaskReport.sumSteps(tasks);
    return step -> sums.getOrDefault(step, new TaskReport.StepFigures(step, 0, 0, 0, 0));
  }
}
