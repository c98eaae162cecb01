package dev.squab.pig.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import dev.squab.value.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pig.piggybank.storage.MultiStorage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A subclass runs piggybank's own code, with whose files the native sink's must agree. */
class MultiStorageTest {
  private static final String OURS = MultiStorage.class.getName();

  public static final class Pigs extends MultiStorage {
    public Pigs(String path, String keys, String compression, String separator, String keyless) {
      super(path, keys, compression, separator, keyless);
    }
  }

  private final Path folder;

  MultiStorageTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void agreesWithPiggybankOnNamesAndBytes() throws IOException {
    List<String> names = List.of("a", "b/c", "", "null", "é ü", "../up", ".", "%2F#?", "_x");
    List<String> lines = new ArrayList<>();
    Random random = new Random(3);
    for (int row = 0; row < 3000; row++) {
      lines.add(
          "%s\t%d\t1.%s\t[k#%d]%s"
              .formatted(
                  names.get(random.nextInt(names.size())),
                  random.nextInt(80),
                  "0".repeat(1 + row % 2),
                  row % 3,
                  row % 5 == 0 ? "\textra" + row : ""));
    }
    Files.write(folder.resolve("in"), lines);
    String stores =
        """
        STORE typed INTO '$DIR/SIDE/plain' USING CLASS('x', '0', 'none', ',', 'false');
        STORE typed INTO '$DIR/SIDE/many' USING CLASS('x', '1', 'odd', ';', 'true');
        STORE typed INTO '$DIR/SIDE/nested' USING CLASS('x', '3,2', 'GZ', ',', 'true');
        STORE ragged INTO '$DIR/SIDE/ragged' USING CLASS('x', '3', 'bz2', '|', 'true');
        STORE blank INTO '$DIR/SIDE/blank' USING CLASS('x', '0,1', 'none', ',', 'false');
        """;
    StorageScripts.run(
        folder,
        """
        SET squab.task.memory.bytes 100000;
        ragged = LOAD '$DIR/in';
        typed = LOAD '$DIR/in' AS (name:chararray, n:int, d:bigdecimal, m:map[]);
        blank = FOREACH typed GENERATE d, '', n;
        """
            + stores.replace("CLASS", OURS).replace("SIDE", "ours")
            + stores
                .replace("CLASS", Pigs.class.getName().replace("$", "\\$"))
                .replace("SIDE", "pigs"));
    Map<String, Bytes> files = StorageScripts.files(folder.resolve("ours"));
    assertThat(files)
        .containsKeys("plain/..-up/..-up-0,000", "nested/{k=2}.gz/1.00.gz/{k=2}-1.00-0,000.gz")
        .isEqualTo(StorageScripts.files(folder.resolve("pigs")));
  }

  @ParameterizedTest
  @CsvSource({
    "'..', 0, leads out of it",
    "'', 0, leads out of it",
    "'12:30', 0, no colon",
    "'a', 1, has no field $1",
    "'a', -1, needs positions of fields"
  })
  void refusesAKeyThatNamesNoFileInTheOutput(String key, int field, String reason)
      throws IOException {
    Files.writeString(folder.resolve("in"), "1\n");
    String script =
        "a = FOREACH (LOAD '$DIR/in') GENERATE '%s'; STORE a INTO '$DIR/out' USING %s('x', '%d');"
            .formatted(key, OURS, field);
    assertThat(ScriptRunner.run(Engine.SQUAB, script, folder))
        .isInstanceOfSatisfying(
            Outcome.Failure.class, failure -> assertThat(failure.message()).contains(reason));
    assertThat(folder.toFile().list()).containsExactly("in");
  }
}
