package dev.squab.pig.fault;

import static dev.squab.pig.fault.GatedJob.assertRightRows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.squab.pig.fixture.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that strike a run with no cluster. */
@EnabledOnOs(OS.LINUX)
class InProcessFaultsIT {
  private static final int EVERY_TASK = 1000;

  @TempDir Path work;
  private GatedJob job;
  private Path temporary;
  private Path scratch;
  private Path output;

  @BeforeEach
  void prepare() throws IOException {
    job = GatedJob.prepare(work);
    temporary = Files.createDirectory(work.resolve("temporary"));
    scratch = Files.createDirectory(work.resolve("scratch"));
    output = Files.createDirectory(work.resolve("output"));
  }

  @Test
  void controlCLeavesNothing() throws Exception {
    try (Command run = start(List.of(), EVERY_TASK)) {
      job.awaitHeld(run);
      run.pressControlC();
      assertThat(run.fails()).doesNotContain("ERROR");
    }
    assertThat(output).isEmptyDirectory();
    assertNoScratch();
  }

  @Test
  void theRunAfterAKilledOneSucceedsAndClearsUpAfterIt() throws Exception {
    try (Command run = start(List.of(), EVERY_TASK)) {
      job.awaitHeld(run);
    }
    assertThat(output.toFile().list()).isNotEmpty().allMatch(name -> name.startsWith("."));
    assertThat(scratch).isNotEmptyDirectory();

    start(List.of(), 0).succeeds();
    assertRightRows(output);
    assertThat(scratch).isEmptyDirectory();
    // Pig makes itself a folder that only an orderly exit removes.
    assertThat(temporary.toFile().listFiles())
        .allSatisfy(left -> assertThat(left).isEmptyDirectory());
  }

  @Test
  void lostShuffleFilesAreMadeAgain() throws Exception {
    try (Command run = start(List.of(), EVERY_TASK)) {
      job.awaitHeld(run);
      List<Path> shuffled;
      try (Stream<Path> files = Files.walk(scratch, 3)) {
        shuffled = files.filter(file -> file.endsWith("output")).toList();
      }
      // Moved away at once, since tasks of another stage may still be adding files.
      assertThat(shuffled)
          .isNotEmpty()
          .allMatch(folder -> folder.toFile().renameTo(folder.resolveSibling("lost").toFile()));
      job.openGate();
      run.succeeds();
    }
    assertRightRows(output);
  }

  @ParameterizedTest
  @ValueSource(strings = {"output", "scratch"})
  void aFullDiskIsNamedAndLeftEmpty(String disk) throws Exception {
    assumeTrue(Command.canUnshare(), "a small disk needs Linux namespaces");
    String onSmallDisk =
        "mount -t tmpfs -o size=100k small \"$0\" && \"$@\"; code=$?; ls -A \"$0\"; exit $code";
    Command run = start(List.of("unshare", "-rm", "sh", "-c", onSmallDisk, disk), 0);

    assertThat(run.fails()).contains("No space left on device");
    assertThat(run.output()).isEmpty();
    assertThat(output).isEmptyDirectory();
    assertNoScratch();
  }

  private Command start(List<String> wrapper, int held) throws IOException {
    List<String> words = new ArrayList<>(wrapper);
    words.add(Command.SQUAB);
    words.addAll(
        job.arguments(
            "local",
            output.toString(),
            held,
            "-Dsquab.scratch.dir=" + scratch,
            "-Dpig.temp.dir=" + temporary,
            "-Dtez.am.inline.task.execution.max-tasks=2"));
    return Command.start(work, Map.of("PIG_OPTS", "-Djava.io.tmpdir=" + temporary), words);
  }

  private void assertNoScratch() {
    assertThat(scratch).isEmptyDirectory();
    assertThat(temporary).isEmptyDirectory();
  }
}
