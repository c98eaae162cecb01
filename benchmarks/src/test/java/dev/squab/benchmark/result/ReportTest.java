package dev.squab.benchmark.result;

import static dev.squab.benchmark.engine.Contender.PIG_MR;
import static dev.squab.benchmark.engine.Contender.PIG_TEZ;
import static dev.squab.benchmark.engine.Contender.SQUAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.engine.Contender;
import dev.squab.benchmark.rows.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private static final Workload FAST = workload("fast<1>");
  private static final Workload SLOW = workload("slow");

  @TempDir Path folder;
  private long session;

  @Test
  void holdsTheMedianAgainstTheFasterPig() throws IOException {
    add(FAST, PIG_MR, 40, 7);
    add(FAST, PIG_TEZ, 32, 7);
    add(FAST, SQUAB, 1, 7);
    add(FAST, SQUAB, 9, 7);
    add(FAST, SQUAB, 4, 7);
    add(SLOW, PIG_MR, 10, 7);
    add(SLOW, SQUAB, 5, 7);

    assertThat(report().markdown())
        .contains("| fast<1> | 1.0 | 4.00 | 40.00 | 32.00 | 8.00x |")
        .contains("| tuned Pig | 2 | 4.00x | 4.00x | 1.00x | 8.00x, **missed** | slow |")
        .contains("| pig-mr | 2 | 4.47x | 4.47x | 1.00x |  |  |")
        .contains("| pig-tez | 1 | 8.00x | 8.00x | 1.00x |  |  |");
    assertThat(report().chart().orElseThrow()).contains(">fast&lt;1&gt;<");
  }

  @Test
  void oneRepeatWithOtherRowsEarnsNoRatio() throws IOException {
    add(SLOW, PIG_MR, 10, 7);
    add(SLOW, SQUAB, 1, 8);
    add(SLOW, SQUAB, 2, 7);
    add(SLOW, SQUAB, 3, 7);

    assertThat(report().markdown())
        .contains("| slow | 1.0 | **other rows** | 10.00 |")
        .contains("slow on squab: differs from squab, pig-mr in 'out': other values")
        .doesNotContain("Geometric mean");
  }

  @Test
  void aPeerThatIsOutvotedLosesOnlyItsOwnRatio() throws IOException {
    add(SLOW, PIG_MR, 10, 8);
    add(SLOW, PIG_TEZ, 20, 7);
    add(SLOW, SQUAB, 2, 7);

    assertThat(report().markdown())
        .contains("| slow | 1.0 | 2.00 | **other rows** | 20.00 | 10.00x |");
  }

  @Test
  void aLaterCommandTakesBackAnEnginesVote() throws IOException {
    add(SLOW, PIG_MR, 10, 8);
    add(SLOW, PIG_TEZ, 20, 7);
    add(SLOW, SQUAB, 2, 8);
    session++;
    add(SLOW, SQUAB, 4, 7);

    assertThat(report().markdown())
        .contains("| slow | 1.0 | 4.00 | **other rows** | 20.00 | 5.00x |");
  }

  @ParameterizedTest
  @CsvSource({
    // Engines with one answer, engines with another, and those that are at fault.
    "SQUAB, PIG_MR, SQUAB PIG_MR",
    "SQUAB, PIG_MR PIG_TEZ, SQUAB",
    "SQUAB PIG_TEZ, PIG_MR PIG_MR_DEFAULT PIG_TEZ_DEFAULT, PIG_MR PIG_MR_DEFAULT PIG_TEZ_DEFAULT",
    "SQUAB SPARK DUCKDB, PIG_MR PIG_TEZ, PIG_MR PIG_TEZ",
    "SQUAB DUCKDB, PIG_MR PIG_TEZ PIG_MR_DEFAULT, PIG_MR PIG_TEZ PIG_MR_DEFAULT",
    "SQUAB PIG_MR PIG_TEZ, SPARK DUCKDB, SPARK DUCKDB",
    "SQUAB PIG_MR, SPARK DUCKDB, SQUAB PIG_MR SPARK DUCKDB",
    "SQUAB PIG_MR, PIG_TEZ SPARK DUCKDB, SQUAB PIG_MR"
  })
  void theRowsOfMostProgramsAreRight(String some, String others, String wrong) throws IOException {
    List<Result> runs = new ArrayList<>();
    for (Contender engine : engines(some)) {
      runs.add(add(SLOW, engine, 1, 7));
    }
    for (Contender engine : engines(others)) {
      runs.add(add(SLOW, engine, 1, 8));
    }
    Results results = results();

    assertThat(runs.stream().filter(run -> results.fault(run).isPresent()).map(Result::engine))
        .containsExactlyElementsOf(engines(wrong));
  }

  @Test
  void saysWhenNoPeerHasCheckedTheRows() throws IOException {
    add(SLOW, SQUAB, 1, 7);
    assertThat(report().markdown()).contains("its rows are unchecked");
  }

  private static List<Contender> engines(String names) {
    return Arrays.stream(names.split(" ")).map(Contender::valueOf).toList();
  }

  private Results results() throws IOException {
    return new Results(folder.resolve("results"));
  }

  private Report report() throws IOException {
    return Report.all(results(), List.of(FAST, SLOW)).get(0);
  }

  private Result add(Workload workload, Contender engine, double seconds, long rowHash)
      throws IOException {
    Result result =
        new Result(
            session,
            new Setting(Size.parse("usual"), false, 0),
            workload.name(),
            workload.fingerprint(),
            1_000_000,
            engine,
            new Usage(seconds, seconds, 100),
            Map.of("out", new Digest(1, rowHash, 0, new double[0], new double[0])),
            null);
    results().add(result);
    return result;
  }

  private static Workload workload(String name) {
    return new Workload(Path.of(name), "-- tags: core", Optional.empty());
  }
}
