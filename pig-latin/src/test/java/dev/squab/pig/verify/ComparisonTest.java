package dev.squab.pig.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.FuncSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  @TempDir Path folder;

  /** Spaces part the rows, and slashes the files. */
  private Output output(String engine, String rows, boolean ordered) throws IOException {
    Path output = Files.createDirectory(folder.resolve(engine));
    Files.writeString(output.resolve("_SUCCESS"), engine);
    String[] parts = rows.split("/");
    for (int i = 0; i < parts.length; i++) {
      Files.write(output.resolve("part-" + i), List.of(parts[i].split(" ")));
    }
    return new Output("out", output, new FuncSpec("PigStorage", ":"), ordered, List.of(0));
  }

  private Comparison compare(String pig, String squab, boolean ordered) throws IOException {
    return Comparison.of(output("pig", pig, ordered), output("squab", squab, ordered));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a b c | c/b a | false | true | the same 3 rows",
        "a a b | a b b | false | false | only from Pig: 'a'",
        "a b c | a/b c | true | true | in the same order",
        "a b c | b c/a | true | false | DIFFERENT order",
        "a:1 a:2 b:3 | a:2 a:1 b:3 | true | true | but for ties",
        "{(a,1),(b,2)} | {(b,2),(a,1)} | false | true | order within bags",
        "[a#1,b#{(2),(3)}] | [b#{(3),(2)},a#1] | false | true | order within bags",
        "(a,b) | (b,a) | false | false | DIFFERENT",
        "0.30000000000000004 | 0.3 | false | true | digits past the tenth",
        "0.30000001 | 0.3 | false | false | DIFFERENT",
        "12345678901234 | 12345678901235 | false | false | DIFFERENT"
      })
  void judges(String pig, String squab, boolean ordered, boolean same, String text)
      throws IOException {
    Comparison comparison = compare(pig, squab, ordered);

    assertThat(comparison.same()).isEqualTo(same);
    assertThat(comparison.text()).contains(text);
  }

  @Test
  void showsTheRowsOfOneSideOnly() throws IOException {
    assertThat(compare("a é", "a b c", false).text())
        .isEqualTo(
            """
            DIFFERENT: 2 rows from Pig, 3 from Squab
              only from Pig: 'é'
              only from Squab: 'b'
              only from Squab: 'c'\
            """);
  }
}
