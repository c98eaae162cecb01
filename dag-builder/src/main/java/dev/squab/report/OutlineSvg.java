package dev.squab.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.squab.engine.Outline;
import dev.squab.task.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Draws a job's stages and edges. */
public final class OutlineSvg {
  private static final double CHARACTER_WIDTH = 7.3;
  private static final double LINE_HEIGHT = 18;
  private static final double PADDING = 10;
  private static final int LONGEST_LINE = 60;

  private final ElkNode graph = ElkGraphUtil.createGraph();
  private final List<Box> boxes = new ArrayList<>();
  private final Map<ElkEdge, Outline.EdgeKind> edges = new LinkedHashMap<>();

  /** {@code detail} shows when the pointer rests on the line. */
  private record Line(String text, String figure, String detail) {}

  private record Box(ElkNode node, List<Line> lines) {}

  private OutlineSvg() {}

  public static String of(Outline outline) {
    return draw(outline, (stage, step) -> "") + "\n";
  }

  /** {@code figure} gives what to show to the right of a step. */
  static Markup draw(Outline outline, BiFunction<Outline.Stage, Outline.Step, String> figure) {
    OutlineSvg picture = new OutlineSvg();
    outline.stages().forEach(stage -> picture.addBox(stage, figure));
    outline.edges().forEach(picture::addEdge);
    // The service registers the types that the layout copies.
    LayoutMetaDataService.getInstance();
    picture.graph.setProperty(CoreOptions.DIRECTION, Direction.DOWN);
    new LayeredLayoutProvider().layout(picture.graph, new NullElkProgressMonitor());
    return picture.markup();
  }

  private void addBox(Outline.Stage stage, BiFunction<Outline.Stage, Outline.Step, String> figure) {
    List<Line> lines =
        new ArrayList<>(List.of(new Line("Stage " + (stage.index() + 1), "", stage.name())));
    Origin previous = null;
    for (Outline.Step step : stage.steps()) {
      Origin origin = step.origin();
      // A statement's own housekeeping would only crowd the picture.
      if (!step.operator().equals("project") || !origin.equals(previous)) {
        String text =
            Strings.padStart(origin.line() > 0 ? String.valueOf(origin.line()) : "", 3, ' ')
                + " "
                + (origin.alias().isEmpty() ? "" : origin.alias() + ": ")
                + step.operator();
        lines.add(
            new Line(
                Ascii.truncate(text, LONGEST_LINE, "..."),
                figure.apply(stage, step),
                step.detail()));
      }
      previous = origin;
    }
    int characters =
        lines.stream()
            .mapToInt(line -> line.text.length() + 2 + line.figure.length())
            .max()
            .orElse(0);
    ElkNode node = ElkGraphUtil.createNode(graph);
    node.setDimensions(
        characters * CHARACTER_WIDTH + 2 * PADDING, lines.size() * LINE_HEIGHT + PADDING);
    boxes.add(new Box(node, lines));
  }

  private void addEdge(Outline.Edge edge) {
    ElkEdge drawn =
        ElkGraphUtil.createSimpleEdge(
            boxes.get(edge.fromStage()).node, boxes.get(edge.toStage()).node);
    String kind = Labels.edge(edge);
    ElkGraphUtil.createLabel(kind, drawn)
        .setDimensions(kind.length() * CHARACTER_WIDTH + PADDING / 2, LINE_HEIGHT);
    edges.put(drawn, edge.kind());
  }

  private Markup markup() {
    return Markup.of(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" role="img" \
        aria-label="The job's stages and edges" font-family="ui-monospace,Menlo,Consolas,monospace" font-size="12">
        <marker id="arrow" markerWidth="8" markerHeight="8" refX="8" refY="4" orient="auto" \
        markerUnits="userSpaceOnUse"><path d="M0 0L8 4L0 8z" fill="#57606a"/></marker>
        {}{}</svg>""",
        graph.getWidth(),
        graph.getHeight(),
        graph.getWidth(),
        graph.getHeight(),
        edges.entrySet().stream().map(edge -> edge(edge.getKey(), edge.getValue())).toList(),
        boxes.stream().map(OutlineSvg::box).toList());
  }

  private static Markup edge(ElkEdge edge, Outline.EdgeKind kind) {
    ElkEdgeSection route = edge.getSections().get(0);
    List<Markup> points =
        new ArrayList<>(List.of(Markup.of("{},{}", route.getStartX(), route.getStartY())));
    route
        .getBendPoints()
        .forEach(bend -> points.add(Markup.of(" {},{}", bend.getX(), bend.getY())));
    points.add(Markup.of(" {},{}", route.getEndX(), route.getEndY()));
    ElkLabel label = edge.getLabels().get(0);
    return Markup.of(
        """
        <polyline points="{}" fill="none" stroke="#57606a" stroke-width="{}" stroke-dasharray="{}" \
        marker-end="url(#arrow)"/><text x="{}" y="{}" fill="#57606a">{}</text>
        """,
        points,
        kind == Outline.EdgeKind.ORDERED ? 2 : 1,
        kind == Outline.EdgeKind.BROADCAST ? "4 3" : "none",
        label.getX() + 2,
        label.getY() + 13,
        label.getText());
  }

  private static Markup box(Box box) {
    ElkNode node = box.node;
    List<Markup> lines = new ArrayList<>();
    for (Line line : box.lines) {
      double baseline = (lines.size() + 1) * LINE_HEIGHT;
      lines.add(
          Markup.of(
              """
              <text x="{}" y="{}" font-weight="{}" fill="#1f2328" style="white-space:pre">{}<title>{}</title></text>\
              <text x="{}" y="{}" text-anchor="end" fill="#57606a">{}</text>
              """,
              PADDING,
              baseline,
              lines.isEmpty() ? "bold" : "normal",
              line.text,
              line.detail,
              node.getWidth() - PADDING,
              baseline,
              line.figure));
    }
    return Markup.of(
        """
        <g transform="translate({} {})"><rect width="{}" height="{}" rx="6" fill="#f6f8fa" stroke="#8c959f"/>
        {}</g>
        """,
        node.getX(),
        node.getY(),
        node.getWidth(),
        node.getHeight(),
        lines);
  }
}
