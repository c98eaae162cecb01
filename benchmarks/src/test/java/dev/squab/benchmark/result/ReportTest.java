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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final Workload FAST = workload("fast<1>");
  private static final Workload SLOW = workload("slow");

  @TempDir Path folder;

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
        .contains("| tuned Pig | 2 | 4.00x | 8.00x, **missed** | slow |");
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
        .contains("slow on squab: out differs from pig-mr: other values")
        .doesNotContain("Geometric mean");
  }

  @Test
  void saysWhenNoPeerHasCheckedTheRows() throws IOException {
    add(SLOW, SQUAB, 1, 7);
    assertThat(report().markdown()).contains("its rows are unchecked");
  }

  private Report report() throws IOException {
    return Report.all(new Results(folder.resolve("results")), List.of(FAST, SLOW)).get(0);
  }

  private void add(Workload workload, Contender engine, double seconds, long rowHash)
      throws IOException {
    new Results(folder.resolve("results"))
        .add(
            new Result(
                1,
                new Setting(Size.parse("usual"), false, 0),
                workload.name(),
                workload.fingerprint(),
                1_000_000,
                engine,
                new Usage(seconds, seconds, 100),
                Map.of("out", new Digest(1, rowHash, 0, new double[0], new double[0])),
                null));
  }

  private static Workload workload(String name) {
    return new Workload(Path.of(name), "-- tags: core", Optional.empty());
  }
}
