package dev.squab.engine;

import dev.squab.task.SquabException;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    Map<String, Map<String, Long>> groups = new TreeMap<>();
    for (TaskReport task : tasks) {
      for (TaskReport.Count count : task.counters()) {
        groups
            .computeIfAbsent(count.group(), group -> new TreeMap<>())
            .merge(count.name(), count.value(), Long::sum);
      }
    }
    return groups;
  }

  /** One step's figures over all tasks. */
  public TaskReport.StepFigures figures(int step) {
    return tasks.stream()
        .flatMap(task -> task.steps().stream())
        .filter(figures -> figures.step() == step)
        .reduce(new TaskReport.StepFigures(step, 0, 0, 0, 0), TaskReport.StepFigures::plus);
  }
}
