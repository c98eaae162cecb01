package dev.squab.report;

import dev.squab.engine.Outline;
import java.util.List;
import java.util.stream.Collectors;

/** A job's stages and edges as text, with a line for each step and for each edge into it. */
public final class OutlineText {
  private OutlineText() {}

  /** The text, which ends with a line break unless the job has no stages. */
  public static String of(Outline outline) {
    StringBuilder text = new StringBuilder();
    for (Outline.Stage stage : outline.stages()) {
      text.append(text.isEmpty() ? "" : "\n").append(Labels.stage(stage)).append('\n');
      for (int i = 0; i < stage.steps().size(); i++) {
        Outline.Step step = stage.steps().get(i);
        text.append("  ").append(line(stage, i)).append('\n');
        for (Outline.Edge edge : outline.edges()) {
          if (edge.toStage() == stage.index() && edge.toStep() == step.id()) {
            text.append("       <- ").append(source(outline, edge)).append('\n');
          }
        }
      }
    }
    return text.toString();
  }

  private static String line(Outline.Stage stage, int position) {
    Outline.Step step = stage.steps().get(position);
    String origin = Labels.oneLine(step.origin().toString());
    return (position + 1)
        + ". "
        + step.operator()
        + (step.detail().isEmpty() ? "" : ": " + Labels.oneLine(step.detail()))
        + branch(stage, position)
        + (origin.isEmpty() ? "" : "  [" + origin + "]");
  }

  /** Names a step's inputs, unless it simply follows the line above. */
  private static String branch(Outline.Stage stage, int position) {
    List<Integer> inputs = stage.steps().get(position).inputs();
    if (position == 0 || inputs.equals(List.of(stage.steps().get(position - 1).id()))) {
      return "";
    }
    return inputs.stream()
        .map(id -> String.valueOf(number(stage, id)))
        .collect(Collectors.joining(" and ", ", after step ", ""));
  }

  private static String source(Outline outline, Outline.Edge edge) {
    Outline.Stage stage = outline.stages().get(edge.fromStage());
    return "%s edge from stage %s, step %s"
        .formatted(Labels.edge(edge), stage.index() + 1, number(stage, edge.fromStep()));
  }

  private static int number(Outline.Stage stage, int stepId) {
    return stage.steps().stream().map(Outline.Step::id).toList().indexOf(stepId) + 1;
  }
}
