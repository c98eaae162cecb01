package dev.squab.internal.tez;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.task.TaskReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  private static final TaskReport REPORT =
      new TaskReport(1, 2, 0, 10, 20, List.of(), List.of(), List.of(), List.of());

  @TempDir Path shared;

  @Test
  void givesTheClientWhatATaskWrote() throws IOException {
    ReportFolder folder = reportsIn(shared);

    folder.write(REPORT);

    assertThat(folder.collect()).containsExactly(REPORT);
    assertThat(shared).isEmptyDirectory();
  }

  @Test
  void aTaskThatOutlivesItsClientLeavesNothing() throws IOException {
    reportsIn(shared.resolve("removed")).write(REPORT);

    assertThat(shared).isEmptyDirectory();
  }

  private static ReportFolder reportsIn(Path parent) throws IOException {
    return new ReportFolder("file:" + parent.resolve("reports"), new Configuration());
  }
}
