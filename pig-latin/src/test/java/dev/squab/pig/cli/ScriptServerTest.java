package dev.squab.pig.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.engine.SquabExecType;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.ScriptState;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ScriptServerTest {
  @TempDir Path folder;
  private final SquabExecType execType = new SquabExecType.InProcess();
  private ScriptServer server;

  @BeforeEach
  void start() throws IOException {
    Files.writeString(folder.resolve("in"), "1\n2\n");
    PigContext context = new PigContext(execType, new Properties());
    ScriptState.start(context.getExecutionEngine().instantiateScriptState());
    server = new ScriptServer(context, execType.session(), new Listing());
  }

  @AfterEach
  void stop() {
    execType.session().close();
  }

  private void run(String script) throws IOException, ParseException {
    GruntParser grunt = new GruntParser(new StringReader(script.replace("@", "" + folder)), server);
    grunt.setInteractive(false);
    grunt.parseStopOnError();
  }

  @Test
  void eachStoreRunsOnceWhateverLaterReadsIt() throws IOException, ParseException {
    run(
        """
        a = load '@/in';
        store a into '@/first';
        exec;
        store a into '@/second';
        b = load '@/first';
        store b into '@/third';
        exec;
        store b into '@/fourth';
        """);

    assertThat(server.exitCode()).isZero();
    assertThat(folder.toFile().list()).containsOnly("in", "first", "second", "third", "fourth");
  }

  @Test
  void planWithAGreatManyPathsIsBuilt() throws IOException, ParseException {
    String rejoin = "b = filter a by n > 1; c = filter a by n <= 1; d = cogroup b by n, c by n;\n";
    String script = (rejoin + "a = foreach d generate group as n;\n").repeat(40);

    run("a = load '@/in' as (n:int);\n" + script + "store a into '@/out';\n");

    assertThat(folder.resolve("out/_SUCCESS")).exists();
  }

  @Test
  void illustrateGivesExampleRows() throws IOException {
    server.registerQuery("a = load '" + folder + "/in' as (n:int); b = group a all;");

    // Pig draws its example rows in a random order.
    assertThat(server.getExamples("b").values())
        .map(String::valueOf)
        .containsAnyOf("{(all,{(1),(2)})}", "{(all,{(2),(1)})}");
  }
}
