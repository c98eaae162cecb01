package dev.squab.report;

import dev.squab.engine.Outline;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A job as a Graphviz graph: a cluster for each stage, and a node for each of its steps. */
public final class OutlineDot {
  private static final int LONGEST_LINE = 80;

  private OutlineDot() {}

  /** The graph in the DOT language. Whatever users wrote is shown as text, cut short if long. */
  public static String of(Outline outline) {
    StringBuilder dot = new StringBuilder("digraph job {\n");
    dot.append("  fontname=Helvetica;\n");
    dot.append("  node [fontname=Helvetica, fontsize=10];\n");
    dot.append("  edge [fontname=Helvetica, fontsize=10];\n");
    outline.stages().forEach(stage -> appendStage(stage, dot));
    for (Outline.Edge edge : outline.edges()) {
      dot.append(
          "  %s -> %s [label=%s, style=%s];\n"
              .formatted(
                  node(edge.fromStage(), edge.fromStep()),
                  node(edge.toStage(), edge.toStep()),
                  label(Labels.edge(edge)),
                  edge.kind() == Outline.EdgeKind.BROADCAST ? "dashed" : "bold"));
    }
    return dot.append("}\n").toString();
  }

  private static void appendStage(Outline.Stage stage, StringBuilder dot) {
    dot.append("  subgraph cluster_").append(stage.index()).append(" {\n");
    dot.append("    label=").append(label(Labels.stage(stage))).append(";\n");
    for (Outline.Step step : stage.steps()) {
      String node = node(stage.index(), step.id());
      dot.append(
          "    %s [label=%s, shape=%s];\n"
              .formatted(
                  node,
                  label(step.operator(), step.detail(), step.origin().toString()),
                  step.role() == Outline.Role.INNER ? "box" : "cylinder"));
      for (int input : step.inputs()) {
        dot.append("    ").append(node(stage.index(), input)).append(" -> " + node + ";\n");
      }
    }
    dot.append("  }\n");
  }

  private static String node(int stage, int step) {
    return "stage" + stage + "_step" + step;
  }

  private static String label(String... lines) {
    return Stream.of(lines)
        .filter(line -> !line.isEmpty())
        .map(line -> escape(shorten(Labels.oneLine(line))))
        .collect(Collectors.joining("\\n", "\"", "\""));
  }

  /** Keeps both ends, since a path is known by its last part. */
  private static String shorten(String line) {
    if (line.codePointCount(0, line.length()) <= LONGEST_LINE) {
      return line;
    }
    return line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE / 2))
        + "..."
        + line.substring(line.offsetByCodePoints(line.length(), -LONGEST_LINE / 2));
  }

  /** Graphviz reads backslash escapes and HTML entities even inside quotes. */
  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
