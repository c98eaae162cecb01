package dev.squab.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.engine.Progress;
import dev.squab.task.Origin;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RunReportTest {
  private static final String HOSTILE = "</code><img src=x onerror=\"document.title='run'\">";
  private static final Origin LOAD = new Origin("sales", "job.pig", 2);
  private static final Origin FILTER = new Origin(HOSTILE, "job.pig", 3);
  private static final String SCRIPT =
      "set fs.s3a.secret.key 'hunter2';\nsales = load 'in';\n" + HOSTILE + "\n";

  private static final Outline OUTLINE =
      new Outline(
          List.of(
              new Outline.Stage(
                  0,
                  "stage1",
                  List.of(
                      new Outline.Step(
                          0,
                          Outline.Role.SOURCE,
                          "load",
                          "s3a://me:hunter2@bucket/in",
                          LOAD,
                          List.of()),
                      new Outline.Step(
                          1, Outline.Role.INNER, "filter", HOSTILE, FILTER, List.of(0)),
                      new Outline.Step(2, Outline.Role.SINK, "store", "out", FILTER, List.of(1))))),
          List.of());

  private static final JobResult RESULT =
      new JobResult(OUTLINE, List.of(task(0, 100), task(1, 300)), 1000, 1400, null);
  private static final RunReport REPORT =
      RunReport.of("job.pig", Map.of("job.pig", SCRIPT), List.of(RESULT), "failed at " + HOSTILE);

  @Test
  void theSummaryGivesRowsBytesSpillsAndNulls() {
    assertThat(Summary.of(RESULT).lines())
        .containsExactly(
            "Read 3,000 rows (4.0 KB) from s3a://me:<hidden>@bucket/in",
            "Wrote 20 rows (100 bytes) to out",
            "Spilled 2.0 MB at " + FILTER,
            "WARNING job.pig:2 (sales): price: not an int; 2 of 3,000 values became null, such as 'price'. That looks like a header line.",
            "Ran 1 stage and 2 tasks in 400 ms");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'1,5'|decimal commas",
        "'1;a;2'|another separator",
        "'\"7\"'|quoted",
        "'2020-01-01'|most of the column"
      })
  void aColumnOfNullsGetsItsLikelyCause(String example, String cause) {
    assertThat(
            Summary.describe(new Warning(LOAD, "price", "not an int", 90, 100, List.of(example))))
        .contains(cause);
  }

  @Test
  void theJsonHasEachLinesRowsAndTimeAndEachStagesSkew() throws IOException {
    JsonNode json = new ObjectMapper().readTree(REPORT.toJson());

    assertThat(json.at("/listings/0/lines/1/rows").asLong()).isEqualTo(3000);
    assertThat(json.at("/listings/0/lines/2/rows").asLong()).isEqualTo(20);
    assertThat(json.at("/listings/0/lines/2/millis").asDouble()).isEqualTo(62);
    assertThat(json.at("/jobs/0/stages/0/skew").asDouble()).isEqualTo(1.5);
    assertThat(json.at("/functions/0/millis").asDouble()).isEqualTo(50);
  }

  @Test
  void secretsStayOut() throws IOException {
    assertThat(
            List.of(
                REPORT.toHtml(),
                REPORT.toJson(),
                OutlineSvg.of(OUTLINE),
                OutlineText.of(OUTLINE),
                OutlineDot.of(OUTLINE)))
        .noneMatch(text -> text.contains("hunter2"));
  }

  @Test
  void aBrowserShowsUsersTextAsTextAndMarksTheSlowestLine(@TempDir Path folder) throws Exception {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(entry -> Path.of(entry, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    Assumptions.assumeTrue(chromium.isPresent(), "chromium is not on the PATH");
    Path page = Files.writeString(folder.resolve("run.html"), REPORT.toHtml());
    List<String> command =
        new ArrayList<>(
            List.of(chromium.get().toString(), "--user-data-dir=" + folder.resolve("profile")));
    command.addAll(
        List.of(
            "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom"
                .split(" ")));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.add(page.toUri().toString());

    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String document = new String(browser.getInputStream().readAllBytes(), UTF_8);

    assertThat(browser.waitFor()).isZero();
    assertThat(document)
        .contains(
            "<title>job.pig: Squab report</title>",
            "&lt;/code&gt;&lt;img src=x",
            "<a href=\"#slowest\">line 3</a>",
            "<svg")
        .doesNotContain("<img", "<script");
  }

  @Test
  void aTerminalGetsALineForEachStageAndALogOnlyAFew() {
    Progress half = new Progress(List.of(new Progress.Stage(2, 1, 1, 0.5, 1234)));
    ProgressText terminal = new ProgressText(OUTLINE, true);
    ProgressText log = new ProgressText(OUTLINE, false);

    assertThat(terminal.update(half, 200))
        .startsWith("sales, ")
        .contains("[##########          ]", "1,234 rows", "200 ms");
    assertThat(terminal.update(half, 400)).startsWith("\033[1A\033[J");
    assertThat(
            LongStream.rangeClosed(1, 100)
                .mapToObj(second -> log.update(half, 1000 * second))
                .filter(line -> !line.isEmpty()))
        .hasSize(4)
        .allMatch(line -> line.endsWith("at 50%, 1,234 rows\n"));
  }

  private static TaskReport task(int index, long millis) {
    return new TaskReport(
        0,
        index,
        0,
        1000,
        1000 + millis,
        List.of(
            new TaskReport.StepFigures(0, 1500, 5_000_000, 2048, 0),
            new TaskReport.StepFigures(1, 10, 30_000_000, 0, 1 << 20),
            new TaskReport.StepFigures(2, 10, 1_000_000, 50, 0)),
        List.of(new TaskReport.FunctionFigures(HOSTILE, FILTER, 1500, 25_000_000)),
        List.of(new Warning(LOAD, "price", "not an int", 1, 1500, List.of("'price'"))),
        List.of(new TaskReport.Count(HOSTILE, HOSTILE, 1)));
  }
}
