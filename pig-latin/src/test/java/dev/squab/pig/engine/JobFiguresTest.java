package dev.squab.pig.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pig.PigServer;
import org.apache.pig.tools.pigstats.InputStats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JobFiguresTest {
  @Test
  void loadsOfOneAliasAndLineKeepTheirOwnRows(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("one"), "x\n");
    Files.writeString(folder.resolve("two"), "x\ny\n");
    String script =
        "a = load 'file://@/one'; store a into '@/first'; a = load 'file://@/two'; store a into '@/second';";
    PigServer server = new PigServer("squab_local");
    try {
      server.setBatchOn();
      server.registerQuery(script.replace("@", folder.toString()));

      assertThat(server.executeBatch().get(0).getStatistics().getInputStats())
          .extracting(InputStats::getNumberRecords)
          .containsExactlyInAnyOrder(1L, 2L);
    } finally {
      server.getPigContext().getExecutionEngine().destroy();
    }
  }
}
