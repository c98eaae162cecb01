package dev.squab.report;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.task.Origin;
import dev.squab.task.Secrets;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntFunction;

/** What a finished job read, wrote, spilled and could not use, in a few lines. */
public final class Summary {
  private Summary() {}

  public static String of(JobResult result) {
    StringBuilder text = new StringBuilder();
    List<Outline.Step> steps = Steps.of(result.outline());
    IntFunction<TaskReport.StepFigures> sums = result.figures();
    for (Outline.Role role : List.of(Outline.Role.SOURCE, Outline.Role.SINK)) {
      for (Outline.Step step : steps) {
        if (step.role() == role) {
          TaskReport.StepFigures figures = sums.apply(step.id());
          text.append(role == Outline.Role.SOURCE ? "Read " : "Wrote ")
              .append(Figures.count(figures.rows(), "row"));
          text.append(figures.bytes() > 0 ? " (" + Figures.bytes(figures.bytes()) + ")" : "");
          text.append(role == Outline.Role.SOURCE ? " from " : " to ")
              .append(Labels.oneLine(step.detail()))
              .append('\n');
        }
      }
    }
    for (Outline.Step step : steps) {
      long spilled = sums.apply(step.id()).spilledBytes();
      if (spilled > 0) {
        text.append("Spilled ")
            .append(Figures.bytes(spilled))
            .append(" at ")
            .append(step.origin())
            .append('\n');
      }
    }
    result
        .warnings()
        .forEach(warning -> text.append("WARNING ").append(describe(warning)).append('\n'));
    text.append("Ran ").append(Figures.count(result.outline().stages().size(), "stage"));
    text.append(" and ").append(Figures.count(result.tasks().size(), "task"));
    return text.append(" in ")
        .append(Figures.time((double) (result.endMillis() - result.startMillis())))
        .append('\n')
        .toString();
  }

  /** A warning as a sentence or two, with its likely cause. */
  public static String describe(Warning warning) {
    String share =
        Figures.count(warning.affected())
            + (warning.seen() > 0
                ? " of " + Figures.count(warning.seen(), "value") + " became null"
                : " in all");
    String examples =
        warning.examples().isEmpty()
            ? ""
            : ", such as " + String.join(", ", new LinkedHashSet<>(warning.examples()));
    String place = warning.origin().equals(Origin.UNKNOWN) ? "" : warning.origin() + ": ";
    return Secrets.hide(
            place + warning.subject() + ": " + warning.problem() + "; " + share + examples + ".")
        + LikelyCause.of(warning).map(cause -> " " + cause).orElse("");
  }
}
