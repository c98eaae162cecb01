package dev.squab.pig.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.function.Transform;
import dev.squab.task.SquabException;
import dev.squab.task.StandaloneContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.streaming.StreamingCommand;
import org.apache.pig.impl.streaming.StreamingCommand.HandleSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class StreamingTest {
  /** Far more than a pipe holds. */
  private static final int MANY_BATCHES = 50;

  private static final int BATCH_ROWS = 1000;

  @TempDir Path scratch;
  private final Configuration configuration = new Configuration(false);

  @Test
  void passesMoreRowsThanThePipesHold() throws IOException {
    List<String> rows = run(command("sed p"), MANY_BATCHES);

    assertThat(rows)
        .hasSize(2 * MANY_BATCHES * BATCH_ROWS)
        .startsWith("(0,row 0)", "(0,row 0)", "(1,row 1)");
  }

  @Test
  void dropsWhatTheCommandDoesNotStayToRead() throws IOException {
    assertThat(run(command("head -n 2"), MANY_BATCHES)).containsExactly("(0,row 0)", "(1,row 1)");
  }

  @Test
  void runsNoCommandWithoutRows() throws IOException {
    assertThat(run(command("wc -l"), 0)).isEmpty();
  }

  @Test
  void keepsOutputThatIsWrittenByOpeningStandardOutputAnew() throws IOException {
    assertThat(run(command("sh -c 'echo a > /dev/stdout; echo b > /dev/stdout'"), 1))
        .containsExactly("(a)", "(b)");
  }

  @Test
  void failsWithTheStatusAndLastWordsOfTheCommand() {
    assertThatThrownBy(() -> run(command("sh -c 'echo half; echo no such table >&2; exit 3'"), 1))
        .isInstanceOf(SquabException.class)
        .hasMessageEndingWith("failed with exit status: 3, saying: no such table");
  }

  @Test
  void keepsFilesOutOfTheSharedWorkingFolder() throws IOException {
    StreamingCommand copy = command("cp rows.in rows.out");
    copy.setInputSpec(new HandleSpec("rows.in", "PigStreaming(':')"));
    copy.setOutputSpec(new HandleSpec("rows.out"));

    assertThat(run(copy, 1)).hasSize(BATCH_ROWS).startsWith("(0:row 0)");
    assertThat(Path.of("rows.in")).doesNotExist();
  }

  @Test
  void failsIfTheOutputFileIsNotWritten() {
    StreamingCommand idle = command("true");
    idle.setOutputSpec(new HandleSpec("rows.out"));

    assertThatThrownBy(() -> run(idle, 1)).hasMessage("`true` did not write its output 'rows.out'");
  }

  @Test
  void runsAShippedScriptThatIsNotExecutable() throws IOException {
    Path script = Files.writeString(scratch.resolve("count.sh"), "#!/bin/sh\nwc -l | tr -d ' '\n");
    StreamingCommand count = command("count.sh");
    count.addPathToShip(script.toString());

    assertThat(run(count, 2)).containsExactly("(2000)");
  }

  @Test
  void passesTheNamedSettingsInTheEnvironment() throws IOException {
    configuration.set("pig.streaming.environment", "REGION,UNSET");
    configuration.set("REGION", "north");

    assertThat(run(command("printenv REGION"), 1)).containsExactly("(north)");
  }

  @Test
  void endsTheCommandWhenTheTaskFails() throws Exception {
    Streaming streaming =
        new Streaming(Command.of(command("sleep 600"), configuration), false, null);
    List<ProcessHandle> before = ProcessHandle.current().children().toList();
    ProcessHandle started;
    try (Transform.Run run =
        streaming.open(new StandaloneContext(configuration, scratch), rows -> {})) {
      run.accept(batch());
      started =
          ProcessHandle.current()
              .children()
              .filter(child -> !before.contains(child))
              .findAny()
              .orElseThrow();
    }

    assertThat(started.onExit().get().isAlive()).isFalse();
  }

  private static StreamingCommand command(String line) {
    return new StreamingCommand(null, new String[] {line});
  }

  private List<String> run(StreamingCommand command, int batches) throws IOException {
    List<String> rows = new ArrayList<>();
    BatchConsumer collect =
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            rows.add(String.valueOf(batch.column(0).get(row)));
          }
        };
    Streaming streaming = new Streaming(Command.of(command, configuration), false, null);
    try (Transform.Run run =
        streaming.open(new StandaloneContext(configuration, scratch), collect)) {
      for (int i = 0; i < batches; i++) {
        run.accept(batch());
      }
      run.finish();
    }
    return rows;
  }

  private static Batch batch() {
    return new Batch(
        BATCH_ROWS,
        Vectors.of(IntStream.range(0, BATCH_ROWS).boxed().toArray()),
        Vectors.of(IntStream.range(0, BATCH_ROWS).mapToObj(row -> "row " + row).toArray()));
  }
}
