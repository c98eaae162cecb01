package dev.squab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.benchmark.data.Generator;
import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.data.Table;
import dev.squab.benchmark.data.Tables;
import dev.squab.benchmark.rows.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
  @Test
  void everyWorkloadReadsAboutItsSizeAndStoresWhatItsQueryDoes(@TempDir Path data)
      throws IOException {
    for (Workload workload : Workload.readAll(Path.of("workloads"))) {
      long bytes = 0;
      for (Table table : workload.tables()) {
        bytes += FileUtils.sizeOfDirectory(new Generator(data).provide(table, Size.TINY).toFile());
      }
      if (!workload.name().matches("load-(gzip|bzip2)")) {
        assertThat(bytes).as(workload.name()).isBetween(450_000L, 950_000L);
      }
      assertThat(workload.tags()).as(workload.name()).isNotEmpty();
      assertThat(workload.outputs()).as(workload.name()).isNotEmpty();
      for (String output : workload.outputs()) {
        workload.query().ifPresent(query -> assertThat(query).contains("INSERT INTO " + output));
      }
    }
  }

  @Test
  void generatesTheSameBytesEveryTime(@TempDir Path first, @TempDir Path second)
      throws IOException {
    Table views = Tables.named("views");
    assertThat(new Generator(first).provide(views, Size.TINY).resolve("part-00001"))
        .hasSameBinaryContentAs(
            new Generator(second).provide(views, Size.TINY).resolve("part-00001"));
  }

  @Test
  void readsHowToCompareFromComments() {
    String script = "-- ordered: best 3,1 within 0\n-- inexact: best 2\n";
    Workload workload = new Workload(Path.of("w"), script, Optional.empty());
    assertThat(workload.comparison("best"))
        .isEqualTo(new Comparison(List.of(2), List.of(3, 1), List.of(0)));
    assertThat(workload.comparison("other"))
        .isEqualTo(new Comparison(List.of(), List.of(), List.of()));
  }
}
