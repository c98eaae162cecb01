package dev.squab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a {@link RunReport} as a web page. */
final class ReportPage {
  private static final int FUNCTIONS_SHOWN = 10;

  /** Below this, or in a stage of under a second, uneven tasks are not worth a second look. */
  private static final double NOTABLE_SKEW = 1.5;

  private final RunReport report;
  private final double totalMillis;
  private final double slowestMillis;

  ReportPage(RunReport report) {
    this.report = report;
    this.totalMillis = lines().mapToDouble(RunReport.Line::millis).sum();
    this.slowestMillis = lines().mapToDouble(RunReport.Line::millis).max().orElse(0);
  }

  @Override
  public String toString() {
    boolean failed = report.failure() != null;
    return Markup.of(
            """
            <!doctype html>
            <html lang="en"><head><meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>{}: Squab report</title><style>{}</style></head><body>
            <h1>{} <span class="{}">{}</span></h1>
            {}{}{}{}{}{}</body></html>
            """,
            report.title(),
            style(),
            report.title(),
            failed ? "failed" : "succeeded",
            (failed ? "failed after " : "succeeded in ") + Figures.time((double) report.millis()),
            report.failure() == null
                ? Markup.EMPTY
                : Markup.of("<pre class=\"error\">{}</pre>\n", report.failure()),
            report.warnings().stream()
                .map(warning -> Markup.of("<p class=\"warning\">{}</p>\n", warning))
                .toList(),
            IntStream.range(0, report.listings().size()).mapToObj(this::listing).toList(),
            IntStream.range(0, report.jobs().size()).mapToObj(this::job).toList(),
            functions(),
            counters())
        .toString();
  }

  private Stream<RunReport.Line> lines() {
    return report.listings().stream().flatMap(listing -> listing.lines().stream());
  }

  private Markup listing(int index) {
    RunReport.Listing listing = report.listings().get(index);
    Markup slowest =
        listing.lines().stream()
            .filter(this::isSlowest)
            .findFirst()
            .map(
                line ->
                    Markup.of(
                        "<p>The slowest is <a href=\"#slowest\">line {}</a>, with {}% of the tasks' time.</p>\n",
                        line.number(), Math.round(100 * line.millis() / totalMillis)))
            .orElse(Markup.EMPTY);
    return Markup.of(
        """
        <h2>{}</h2>{}<table class="script"><tr><th>Rows</th><th>Task time</th><th></th><th>Line</th><th></th></tr>
        {}</table>
        """,
        index == 0 ? "Script" : listing.file(),
        slowest,
        listing.lines().stream().map(this::line).toList());
  }

  private boolean isSlowest(RunReport.Line line) {
    return line.millis() > 0 && line.millis() == slowestMillis;
  }

  private Markup line(RunReport.Line line) {
    return Markup.of(
        """
        <tr{}><td>{}</td><td>{}</td><td class="meter"><div style="width:{}%"></div></td>\
        <td class="number">{}</td><td class="text"><code>{}</code></td></tr>
        """,
        isSlowest(line) ? Markup.of(" id=\"slowest\"") : Markup.EMPTY,
        line.rows() == null ? "" : Figures.count(line.rows()),
        line.millis() == 0 ? "" : Figures.time(line.millis()),
        line.millis() == 0 ? 0.0 : 100 * line.millis() / slowestMillis,
        line.number(),
        line.text());
  }

  private Markup job(int index) {
    RunReport.JobFigures job = report.jobs().get(index);
    Markup picture =
        OutlineSvg.draw(
            job.outline(),
            (stage, step) ->
                job.stages().get(stage.index()).steps().stream()
                    .filter(figures -> figures.id() == step.id())
                    .map(figures -> Figures.count(figures.rows()))
                    .findFirst()
                    .orElse(""));
    return Markup.of(
        """
        <h2>{}</h2><table><tr><th>Stage</th><th class="text">Computes</th><th>Tasks</th><th>Rows read</th>\
        <th>Skew</th><th>Spilled</th><th class="text">Task timeline, 0 to {}</th></tr>
        {}</table>
        <p class="note">Skew is the slowest task's time over the mean. In the DAG, each step has its line and the rows that it gave.</p>
        <div class="dag">{}</div>
        """,
        report.jobs().size() == 1 ? "Stages" : "Stages of job " + (index + 1),
        Figures.time((double) report.millis()),
        job.stages().stream().map(this::stage).toList(),
        picture);
  }

  private Markup stage(RunReport.StageFigures stage) {
    long spilled = stage.steps().stream().mapToLong(RunReport.StepFigures::spilledBytes).sum();
    boolean skewed =
        stage.skew() >= NOTABLE_SKEW
            && stage.steps().stream().mapToDouble(RunReport.StepFigures::millis).sum() >= 1000;
    return Markup.of(
        """
        <tr><td>{}</td><td class="text">{}</td><td>{}</td><td>{}</td><td class="{}">{}</td><td>{}</td>\
        <td class="timeline">{}</td></tr>
        """,
        stage.index() + 1,
        String.join(", ", stage.aliases()),
        stage.tasks().size(),
        Figures.count(stage.tasks().stream().mapToLong(RunReport.TaskFigures::rows).sum()),
        skewed ? "failed" : "",
        stage.skew(),
        spilled == 0 ? "" : Figures.bytes(spilled),
        stage.tasks().stream()
            .map(task -> task(task, Math.max(1, Math.min(7, 100 / stage.tasks().size()))))
            .toList());
  }

  private Markup task(RunReport.TaskFigures task, int height) {
    double scale = 100.0 / (double) Math.max(1, report.millis());
    double millis = (double) (task.endMillis() - task.startMillis());
    return Markup.of(
        "<div style=\"margin-left:{}%;width:{}%;height:{}px\" title=\"Task {}, attempt {}: {}, {}\"></div>",
        scale * (double) task.startMillis(),
        scale * millis,
        height,
        task.index(),
        task.attempt() + 1,
        Figures.count(task.rows(), "row"),
        Figures.time(millis));
  }

  private Markup functions() {
    List<Markup> rows =
        report.functions().stream()
            .limit(FUNCTIONS_SHOWN)
            .map(
                call ->
                    Markup.of(
                        "<tr><td class=\"text\"><code>{}</code></td><td class=\"text\">{}</td><td>{}</td><td>{}</td></tr>\n",
                        call.name(),
                        call.origin(),
                        Figures.count(call.rows()),
                        Figures.time(call.millis())))
            .toList();
    return section(
        "Slowest functions",
        Markup.of(
            "<th class=\"text\">Function</th><th class=\"text\">Where</th><th>Rows</th><th>Task time</th>"),
        rows);
  }

  private Markup counters() {
    List<Markup> rows = new ArrayList<>();
    report
        .counters()
        .forEach(
            (group, counts) ->
                counts.forEach(
                    (name, count) ->
                        rows.add(
                            Markup.of(
                                "<tr><td class=\"text\">{}</td><td class=\"text\">{}</td><td>{}</td></tr>\n",
                                group,
                                name,
                                Figures.count(count)))));
    return section(
        "Counters",
        Markup.of("<th class=\"text\">Group</th><th class=\"text\">Name</th><th>Count</th>"),
        rows);
  }

  private static Markup section(String heading, Markup columns, List<Markup> rows) {
    return rows.isEmpty()
        ? Markup.EMPTY
        : Markup.of("<h2>{}</h2><table><tr>{}</tr>\n{}</table>\n", heading, columns, rows);
  }

  private static Markup style() {
    try {
      return Markup.of(
          Resources.toString(Resources.getResource(ReportPage.class, "report.css"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
