package dev.squab.report;

import static java.util.Objects.requireNonNull;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.task.Origin;
import dev.squab.task.Secrets;
import dev.squab.task.TaskReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds up tasks' reports into a {@link RunReport}. */
final class Gathering {
  private static final double NANOS_PER_MILLI = 1e6;

  private record Place(String file, int line) {
    static Place of(Origin origin) {
      return new Place(origin.file(), origin.line());
    }
  }

  private final List<JobResult> results;
  private final long startMillis;
  private final Map<Place, Long> rows = new HashMap<>();
  private final Map<Place, Double> millis = new HashMap<>();

  Gathering(List<JobResult> results) {
    this.results = results;
    this.startMillis = results.stream().mapToLong(JobResult::startMillis).min().orElse(0);
    results.forEach(this::addLines);
  }

  RunReport report(String title, Map<String, String> sources, @Nullable String failure) {
    return new RunReport(
        title,
        failure == null ? null : Secrets.hide(failure),
        results.stream().mapToLong(JobResult::endMillis).max().orElse(0) - startMillis,
        sources.entrySet().stream()
            .map(source -> listing(source.getKey(), source.getValue()))
            .toList(),
        results.stream().map(this::job).toList(),
        functions(),
        results.stream()
            .flatMap(result -> result.warnings().stream())
            .map(Summary::describe)
            .toList(),
        TaskReport.sumCounters(
            results.stream().flatMap(result -> result.tasks().stream()).toList()));
  }

  /** A line's rows are the most that its steps hand to one step of another line, or store. */
  private void addLines(JobResult result) {
    Map<Integer, Outline.Step> steps = new HashMap<>();
    Map<Integer, Set<Integer>> inputs = new HashMap<>();
    for (Outline.Stage stage : result.outline().stages()) {
      for (Outline.Step step : stage.steps()) {
        steps.put(step.id(), step);
        inputs.computeIfAbsent(step.id(), id -> new HashSet<>()).addAll(step.inputs());
      }
    }
    IntFunction<TaskReport.StepFigures> sums = result.figures();
    for (Outline.Step step : steps.values()) {
      Place place = Place.of(step.origin());
      TaskReport.StepFigures figures = sums.apply(step.id());
      millis.merge(place, (double) figures.nanos() / NANOS_PER_MILLI, Double::sum);
      Map<Place, Long> handed =
          new HashMap<>(
              step.role() == Outline.Role.SINK ? Map.of(place, figures.rows()) : Map.of());
      for (int input : requireNonNull(inputs.get(step.id()))) {
        Place from = Place.of(requireNonNull(steps.get(input)).origin());
        if (!from.equals(place)) {
          handed.merge(from, sums.apply(input).rows(), Long::sum);
        }
      }
      handed.forEach((from, count) -> rows.merge(from, count, Math::max));
    }
  }

  private RunReport.Listing listing(String file, String text) {
    List<RunReport.Line> lines = new ArrayList<>();
    for (String line : Secrets.hide(text).lines().toList()) {
      Place place = new Place(file, lines.size() + 1);
      lines.add(
          new RunReport.Line(place.line, line, rows.get(place), millis.getOrDefault(place, 0.0)));
    }
    return new RunReport.Listing(file, lines);
  }

  private RunReport.JobFigures job(JobResult result) {
    Map<Integer, List<TaskReport>> tasks =
        result.tasks().stream().collect(Collectors.groupingBy(TaskReport::stage));
    return new RunReport.JobFigures(
        result.outline(),
        result.outline().stages().stream()
            .map(stage -> stage(stage, tasks.getOrDefault(stage.index(), List.of())))
            .toList());
  }

  private RunReport.StageFigures stage(Outline.Stage stage, List<TaskReport> tasks) {
    LongSummaryStatistics times =
        tasks.stream().mapToLong(task -> task.endMillis() - task.startMillis()).summaryStatistics();
    return new RunReport.StageFigures(
        stage.index(),
        Steps.aliases(stage),
        times.getSum() == 0 ? 1 : (double) times.getMax() / times.getAverage(),
        TaskReport.sumSteps(tasks).values().stream()
            .map(
                sum ->
                    new RunReport.StepFigures(
                        sum.step(),
                        sum.rows(),
                        (double) sum.nanos() / NANOS_PER_MILLI,
                        sum.bytes(),
                        sum.spilledBytes()))
            .toList(),
        tasks.stream()
            .map(
                task ->
                    new RunReport.TaskFigures(
                        task.task(),
                        task.attempt(),
                        task.startMillis() - startMillis,
                        task.endMillis() - startMillis,
                        task.steps().get(0).rows()))
            .toList());
  }

  /** The slowest first. */
  private List<RunReport.FunctionFigures> functions() {
    Map<List<Object>, RunReport.FunctionFigures> sums = new LinkedHashMap<>();
    results.stream()
        .flatMap(result -> result.tasks().stream())
        .flatMap(task -> task.functions().stream())
        .forEach(
            call ->
                sums.merge(
                    List.of(call.name(), call.origin()),
                    new RunReport.FunctionFigures(
                        call.name(),
                        call.origin(),
                        call.rows(),
                        (double) call.nanos() / NANOS_PER_MILLI),
                    (sum, more) ->
                        new RunReport.FunctionFigures(
                            sum.name(),
                            sum.origin(),
                            sum.rows() + more.rows(),
                            sum.millis() + more.millis())));
    return sums.values().stream()
        .sorted(Comparator.comparingDouble(RunReport.FunctionFigures::millis).reversed())
        .toList();
  }
}
