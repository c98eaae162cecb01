package dev.squab.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.task.Origin;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one run, which may have had several jobs. Times are in milliseconds. Those of
 * lines, steps and functions are summed over tasks, so they can exceed the run's own.
 *
 * @param failure null if the run succeeded
 */
public record RunReport(
    String title,
    @Nullable String failure,
    long millis,
    List<Listing> listings,
    List<JobFigures> jobs,
    List<FunctionFigures> functions,
    List<String> warnings,
    Map<String, Map<String, Long>> counters) {

  /** One source file. */
  public record Listing(String file, List<Line> lines) {}

  /** {@code rows} is null for a line that starts no step. */
  public record Line(int number, String text, @Nullable Long rows, double millis) {}

  public record JobFigures(Outline outline, List<StageFigures> stages) {}

  /** {@code skew} is the slowest task's time over the mean. */
  public record StageFigures(
      int index,
      List<String> aliases,
      double skew,
      List<StepFigures> steps,
      List<TaskFigures> tasks) {}

  public record StepFigures(int id, long rows, double millis, long bytes, long spilledBytes) {}

  /** Its times count from the start of the run's first job; its rows are those that it read. */
  public record TaskFigures(int index, int attempt, long startMillis, long endMillis, long rows) {}

  public record FunctionFigures(String name, Origin origin, long rows, double millis) {}

  /**
   * Gathers the figures. Credentials in the sources, locations and failure are hidden.
   *
   * @param sources the text of each file that an {@link Origin} may name, the main one first
   */
  public static RunReport of(
      String title,
      Map<String, String> sources,
      List<JobResult> results,
      @Nullable String failure) {
    return new Gathering(results).report(title, sources, failure);
  }

  /** One page that needs no other file and runs no script. */
  public String toHtml() {
    return new ReportPage(this).toString();
  }

  public String toJson() throws IOException {
    return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n";
  }
}
