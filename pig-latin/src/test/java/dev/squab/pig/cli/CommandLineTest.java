package dev.squab.pig.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.pig.engine.SquabExecType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.pig.impl.PigContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private static CommandLine parse(String words) throws UsageException {
    return CommandLine.parse(List.of(words.split(" ")));
  }

  @Test
  void optionsEndAtTheScript() throws UsageException {
    CommandLine line = parse("-param a=1 --param b=x=y -p c= -Dk=v -D l=w s.pig -x arg");

    assertThat(line.values(Option.PARAMETER)).containsExactly("a=1", "b=x=y", "c=");
    assertThat(line.values(Option.PROPERTY)).containsExactly("k=v", "l=w");
    assertThat(line.script()).isEqualTo("s.pig");
    assertThat(line.operands()).containsExactly("s.pig", "-x", "arg");
  }

  @Test
  void commandsNeedNoScript() throws UsageException {
    CommandLine line = parse("-x local -e fs -ls");

    assertThat(line.script()).isNull();
    assertThat(line.operands()).containsExactly("fs", "-ls");
  }

  @ParameterizedTest
  @CsvSource({
    "-nothing s.pig, 7, unknown option (-nothing)",
    "-x, 7, requires a value",
    "-l -x local, 7, requires a value",
    "--strict=no s.pig, 7, takes no value",
    "-c -e ls, 4, only valid with a script",
    "-e, 4, followed by commands",
    "verify, 4, needs a script"
  })
  void refusesWithPigsExitCode(String words, int exitCode, String message) {
    assertThatThrownBy(() -> parse(words))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            UsageException.class, e -> assertThat(e.exitCode).isEqualTo(exitCode));
  }

  @Test
  void flagsWinOverFilesAndFilesOverProperties(@TempDir Path folder)
      throws IOException, UsageException {
    Path file = Files.writeString(folder.resolve("p"), "a=file\nopt.multiquery=true");

    Properties properties = Settings.of(parse("-Da=flag -Db=flag -M -P " + file + " s.pig"));

    assertThat(properties)
        .containsEntry("a", "file")
        .containsEntry("b", "flag")
        .containsEntry("opt.multiquery", "false");
  }

  @ParameterizedTest
  @CsvSource({
    "s.pig, true",
    "-x TEZ_LOCAL, true",
    "-x mapreduce, true",
    "-x yarn, false",
    "-Dyarn.resourcemanager.hostname=localhost -x tez, false",
    "-Dyarn.resourcemanager.hostname=localhost -x local, true"
  })
  void pigsModesChooseWhereToRun(String words, boolean inProcess)
      throws IOException, UsageException {
    SquabExecType execType = Settings.execType(Settings.of(parse(words)));

    assertThat(execType.isLocal()).isEqualTo(inProcess);
  }

  @Test
  void filesSavedOnWindowsKeepTheirFirstLine(@TempDir Path folder) throws Exception {
    String file = Files.writeString(folder.resolve("given"), "\uFEFFA=1\r\nB=2\r\n").toString();
    CommandLine line = CommandLine.parse(List.of("-P", file, "-m", file, "s.pig"));
    PigContext context = new PigContext(new SquabExecType.InProcess(), new Properties());
    Script.setParameters(line, context);

    assertThat(Settings.of(line)).containsEntry("A", "1").containsEntry("B", "2");
    assertThat(Script.substitute("$A $B", context)).isEqualToIgnoringNewLines("1 2");
  }
}
