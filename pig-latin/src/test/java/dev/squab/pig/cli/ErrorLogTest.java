package dev.squab.pig.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorLogTest {
  @Test
  void theLogHoldsEachCauseButNoPassword(@TempDir Path folder) {
    Path file = folder.resolve("pig.log");
    Properties properties = new Properties();
    properties.put(Settings.LOG_FILE, file.toString());

    new ErrorLog(properties, new Listing())
        .report(new IOException("cannot load", new IOException("no ftp://me:hunter2@host/a")));

    assertThat(file).content().contains("no ftp://me:<hidden>@host/a").doesNotContain("hunter2");
  }
}
