package dev.squab.pig.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.task.Origin;
import dev.squab.task.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.PigServer;
import org.apache.pig.PigWarning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PigWarningsTest {
  @Test
  @SuppressWarnings("deprecation") // The only way to a job's counters.
  void eachKindIsCountedUnderPigsName(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("in"), "abcd\t1\t0\t(1,2)\nb\tjunk\t2\t(1)\nc\n");
    PigServer server = new PigServer("squab_local");
    try {
      server.registerQuery(
          """
          a = load 'file://%s/in' as (k:chararray, n:int, d:int, t:(x:int, y:int));
          b = foreach a generate n / d, t, SUBSTRING(k, 3, 4), REPLACE(k, 'a', '$');
          """
              .formatted(folder));
      Map<String, Long> counts = new HashMap<>();
      server
          .store("b", folder + "/out")
          .getStatistics()
          .getJobGraph()
          .getJobList()
          .get(0)
          .getHadoopCounters()
          .getGroup(PigWarning.class.getName())
          .forEach(counter -> counts.put(counter.getName(), counter.getValue()));

      assertThat(counts)
          .isEqualTo(
              Map.of(
                  "ACCESSING_NON_EXISTENT_FIELD", 1L,
                  "DIVIDE_BY_ZERO", 1L,
                  "FIELD_DISCARDED_TYPE_CONVERSION_FAILED", 2L,
                  "UDF_WARNING_1", 1L,
                  "UDF_WARNING_3", 2L));
    } finally {
      server.getPigContext().getExecutionEngine().destroy();
    }
  }

  @Test
  void theLinesAreSpelledAsPigs() {
    assertThat(
            PigWarnings.lines(
                List.of(warning("udf warning 7"), warning("a bad file"), warning("udf warning 7"))))
        .isEqualTo("Encountered Warning UDF_WARNING_7 2000 time(s).\n");
  }

  private static Warning warning(String problem) {
    return new Warning(Origin.UNKNOWN, "f", problem, 1000, 0, List.of());
  }
}
