package dev.squab.pig.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.fixture.Command;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A job that shows any row that a fault loses, doubles or moves. Rows are ranked, sampled and sent
 * to random tasks, where the second to arrive waits at a {@link Gate}. By then some tasks have used
 * the first attempts' rows, and others have yet to read them.
 */
record GatedJob(Path folder) {
  private static final int FILES = 4;
  private static final int ROWS_PER_FILE = 7500;
  private static final int ROWS = FILES * ROWS_PER_FILE;
  private static final int LIMIT = 7000;
  private static final String SCRIPT =
      """
      REGISTER gate.jar;
      DEFINE Gate dev.squab.pig.fault.Gate('$FOLDER/gate', '1', '$LAST');
      rows = LOAD 'file://$FOLDER/in' AS (id:long);
      ranked = RANK rows;
      drawn = FOREACH ranked GENERATE $0 AS place, id, (int) (RANDOM() * 1000) AS lot;
      lots = GROUP drawn BY lot;
      moved = FOREACH lots GENERATE FLATTEN(drawn);
      passed = FOREACH moved GENERATE place, Gate(id) AS id;
      STORE passed INTO '$OUT/ranked';

      ids = FOREACH passed GENERATE id;
      sampled = SAMPLE ids 0.5;
      STORE sampled INTO '$OUT/sampled';
      unique = DISTINCT sampled;
      STORE unique INTO '$OUT/sampled-again';

      some = LIMIT ids %d;
      STORE some INTO '$OUT/limited';
      """
          .formatted(LIMIT);

  static GatedJob prepare(Path folder) throws IOException {
    Files.createDirectory(folder.resolve("gate"));
    Path input = Files.createDirectory(folder.resolve("in"));
    for (int file = 0; file < FILES; file++) {
      Files.write(
          input.resolve("part-" + file),
          IntStream.range(file * ROWS_PER_FILE, (file + 1) * ROWS_PER_FILE)
              .mapToObj(String::valueOf)
              .toList());
    }
    Files.writeString(folder.resolve("job.pig"), SCRIPT);
    String name = Gate.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar =
            new JarOutputStream(Files.newOutputStream(folder.resolve("gate.jar")));
        InputStream code = Gate.class.getResourceAsStream("/" + name)) {
      jar.putNextEntry(new JarEntry(name));
      code.transferTo(jar);
    }
    return new GatedJob(folder);
  }

  /** The launcher's arguments. The gate holds {@code held} tasks. */
  List<String> arguments(String mode, String output, int held, String... settings) {
    List<String> words = new ArrayList<>(List.of(settings));
    words.addAll(
        List.of(
            "-Dsquab.tasks.per.stage=5",
            "-Dsquab.task.min.bytes=1k",
            "-x",
            mode,
            "-p",
            "FOLDER=" + folder,
            "-p",
            "OUT=" + output,
            "-p",
            "LAST=" + held,
            "job.pig"));
    return words;
  }

  /** Returns the containers of the held tasks, once there are any. */
  List<String> awaitHeld(Command run) throws Exception {
    Command.awaitThat("a task is held", () -> !held().isEmpty() || !run.process().isAlive());
    assertThat(held()).as("%s", run.errors()).isNotEmpty();
    return held();
  }

  void openGate() throws IOException {
    Files.createFile(folder.resolve("gate/open"));
  }

  /** Checks that {@code output} holds the rows of a clean run, and nothing else. */
  static void assertRightRows(Path output) throws IOException {
    assertThat(output.toFile().list())
        .containsExactlyInAnyOrder("ranked", "sampled", "sampled-again", "limited");
    assertThat(rows(output.resolve("ranked")))
        .isEqualTo(IntStream.range(0, ROWS).mapToObj(id -> (id + 1) + "\t" + id).sorted().toList());
    assertThat(rows(output.resolve("sampled")))
        .hasSizeBetween(ROWS * 45 / 100, ROWS * 55 / 100)
        .isEqualTo(rows(output.resolve("sampled-again")));
    List<String> limited = rows(output.resolve("limited"));
    assertThat(limited).hasSize(LIMIT).doesNotHaveDuplicates();
  }

  /** The sorted lines of a complete output. */
  static List<String> rows(Path output) throws IOException {
    assertThat(output.resolve("_SUCCESS")).exists();
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(output)) {
      for (Path file : files.filter(f -> f.getFileName().toString().startsWith("part-")).toList()) {
        rows.addAll(Files.readAllLines(file));
      }
    }
    rows.sort(null);
    return rows;
  }

  private List<String> held() {
    String[] names = folder.resolve("gate/held").toFile().list();
    return names == null ? List.of() : List.of(names);
  }
}
