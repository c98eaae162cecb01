package dev.squab.pig.translate;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Scripts that need more than the behaviour tests' files can hold. */
@Timeout(120)
class WholeScriptsTest {
  @TempDir Path folder;

  @Test
  void searchLogExampleGivesTheRowsOfStockPig() throws IOException {
    Path example = Path.of("../examples/search-log").toAbsolutePath().normalize();
    String script =
        Files.readString(example.resolve("hours.pig"))
            .replace("'$LOG'", "'$DIR/searches.log'")
            .replace("dump report;", "store report into '$OUT/hours';");

    assertThat(rows(script, example, "hours"))
        .map(row -> "(" + row.replace('\t', ',') + ")")
        .isEqualTo(Files.readAllLines(Path.of("src/test/resources/examples/search-log.txt")));
  }

  @Test
  void nativeJobReadsWhatIsStoredAndWritesWhatIsLoaded() throws IOException {
    Files.writeString(folder.resolve("words"), "a\nb\nb\nc\n");
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Shout.class.getName());
    new JarOutputStream(Files.newOutputStream(folder.resolve("shout.jar")), manifest).close();
    String script =
        """
        words = filter (load '$DIR/words') by $0 != 'c';
        loud = mapreduce '$DIR/shout.jar' store words into '$TMP/in' load '$TMP/loud' as (word:chararray)
            `$TMP/in/part-m-00000 $TMP/loud`;
        counts = foreach (group loud by word) generate group, COUNT(loud);
        store counts into '$OUT/counts';
        """;

    assertThat(rows(script, folder, "counts")).containsExactly("A\t1", "B\t2");
  }

  private static List<String> rows(String script, Path inputs, String output) throws IOException {
    Outcome outcome = ScriptRunner.run(Engine.SQUAB, script, inputs);
    assertThat(outcome).isInstanceOf(Outcome.Rows.class);
    return requireNonNull(((Outcome.Rows) outcome).outputs().get(output));
  }

  /** Stands in for a MapReduce job. */
  public static final class Shout {
    private Shout() {}

    public static void main(String[] files) throws IOException {
      Files.writeString(
          Path.of(files[1]), Files.readString(Path.of(files[0])).toUpperCase(Locale.ROOT));
    }
  }
}
