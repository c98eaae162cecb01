package dev.squab.pig.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.pig.ExecType;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedirectionTest {
  @TempDir Path folder;

  private String redirect(String script) throws IOException {
    String file = Files.writeString(folder.resolve("s.pig"), script).toString();
    PigContext context = new PigContext(ExecType.LOCAL, new Properties());
    ScriptState.start(context.getExecutionEngine().instantiateScriptState());
    return Redirection.of(script, file, new Mirror("/m"), context).replace(" \n", "\n").strip();
  }

  @Test
  void outputsAndTheirReadersMoveAndLinesStay() throws IOException {
    String script =
        """
        rmf /out
        a = load '/in'; -- into '/x'
        describe a;
        STORE a INTO /* here */ '/out/../out/a/';
        b = load '/in,/out/a/part*' as (into_what);
        dump b;
        """;

    assertThat(redirect(script))
        .isEqualTo(
            """
            rmf '/m/file-/out';
            a = load '/in';

            STORE a INTO /* here */ '/m/file-/out/a';
            b = load '/in,/m/file-/out/a/part*' as (into_what);
            exec; store b into '/m/dump/1'; exec;\
            """);
  }

  @Test
  void storeInAMacroMoves() throws IOException {
    String script =
        """
        define save(rows, place) returns void { store $rows into '$place'; };
        a = load '/in';
        save(a, 'hdfs://name:8020/out');
        """;

    assertThat(redirect(script)).contains("'/m/hdfs-name-8020/out'").doesNotContain("hdfs:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sh touch x",
        "fs -mv /in /x",
        "fs -rm -r /in",
        "rm /in",
        "mv /in /x",
        "cp /in /x",
        "mkdir /x",
        "copyFromLocal /in /x",
        "copyToLocal /in /x",
        "cd /x",
        "run other.pig",
        "exec other.pig",
        "b = stream a through `cat`;",
        "b = mapreduce 'x.jar' store a into '/x' load '/y';",
        "b = load '/out';",
        "b = load '/o*/?';"
      })
  void refuses(String command) {
    assertThatThrownBy(() -> redirect("a = load '/in'; store a into '/out/a';\n" + command + "\n"))
        .hasMessageContaining("s.pig:2: verify refuses");
  }
}
