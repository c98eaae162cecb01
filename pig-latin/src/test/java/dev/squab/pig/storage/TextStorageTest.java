package dev.squab.pig.storage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pig.builtin.JsonLoader;
import org.apache.pig.builtin.JsonStorage;
import org.apache.pig.piggybank.storage.CSVExcelStorage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A subclass runs Pig's own code, with which the native reader or writer must agree. */
class TextStorageTest {
  private static final String IMPORTS =
      """
      %default CSV org.apache.pig.piggybank.storage.CSVExcelStorage
      %default PIGS dev.squab.pig.storage.TextStorageTest
      """;

  public static final class PigsCsv extends CSVExcelStorage {
    public PigsCsv(String separator, String multiline, String lineEnds, String header) {
      super(separator, multiline, lineEnds, header);
    }
  }

  public static final class PigsJsonLoader extends JsonLoader {
    public PigsJsonLoader(String schema) throws IOException {
      super(schema);
    }
  }

  public static final class PigsJsonStorage extends JsonStorage {}

  private final Path folder;

  TextStorageTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void csvAgreesWithPiggybankOnAnyBytes() throws IOException {
    List<String> pieces = List.of("\"", "\"", ",", ",", "a", "é ", "long enough", "\n", "\r\n");
    Files.writeString(
        folder.resolve("in"),
        "head\n"
            + new Random(5).ints(20_000, 0, pieces.size()).mapToObj(pieces::get).collect(joining())
            + "\nhead");
    Map<String, List<String>> outputs =
        runBoth(
            "$CSV",
            "$PIGS\\$PigsCsv",
            """
            a = LOAD '$DIR/in' USING CLASS(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER');
            b = FOREACH a GENERATE ($1 IS NULL ? 'none' : 'some'), *;
            STORE b INTO '$OUT/SIDE/read';
            c = FOREACH a GENERATE REPLACE((chararray) $0, 'a', '\\r\\n') AS x, $2 AS y, 0.5 AS z;
            STORE c INTO '$OUT/SIDE/written' USING CLASS(';', 'YES_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
            STORE c INTO '$OUT/SIDE/single' USING CLASS(',', 'NO_MULTILINE', 'NOCHANGE', 'DEFAULT');
            STORE c INTO '$OUT/SIDE/dotted' USING CLASS('.', 'NO_MULTILINE', 'UNIX', 'DEFAULT');
            d = LOAD '$OUT/SIDE/written' USING CLASS(';', 'YES_MULTILINE', 'UNIX', 'DEFAULT');
            STORE d INTO '$OUT/SIDE/again';
            """);
    assertAgree(outputs, "read", "written", "single", "dotted", "again");
  }

  @Test
  void jsonAgreesWithPig() throws IOException {
    Files.writeString(
        folder.resolve("in"),
        """
        {"i":1,"s":"plain","d":1.5,"t":{"x":2,"y":true},"b":[{"f":0.1},{"f":null}],"m":{"k":"v","n":3,"z":null},"u":"raw","n":1.10}
        {"z":2.9,"y":"q\\"\\\\\\/\\n\\u0001é😀","x":7,"w":null,"v":[1,2.5],"u":{},"t":12,"s":"3e2"}
        {"i":null,"s":12.50,"d":1e400,"t":"no","b":7,"m":null,"u":true,"n":0,"extra":1}
        {"i":3,"s":"short"}
        {"i":4,"s":"then bad","d":"1.5","t":{"x":2,"y":true}}
        {"i":9999999999,"s":"too large"}
        {"i":5,"s":"cut","d":2.5,"t":{"x":1,
        [1,2]

        not json
        """);
    Map<String, List<String>> outputs =
        runBoth(
            "Json",
            "$PIGS\\$PigsJson",
            """
            a = LOAD '$DIR/in' USING CLASSLoader(
                'i:int, s:chararray, d:double, t:(x:long, y:boolean), b:{(f:float)}, m:[], u:bytearray, n:bigdecimal');
            STORE a INTO '$OUT/SIDE/text';
            STORE a INTO '$OUT/SIDE/json' USING CLASSStorage();
            """);
    assertAgree(outputs, "text", "json");
  }

  @Test
  void storesASchemaThatLaterLoadsApplyAndOverwritesWhenAsked() throws IOException {
    Files.writeString(folder.resolve("in"), "1,a,{(2)}\nx,b\n");
    Files.writeString(Files.createDirectory(folder.resolve("kept.gz")).resolve("old"), "9;old\n");
    Map<String, List<String>> outputs =
        StorageScripts.run(
            folder,
            """
            a = LOAD '$DIR/in' USING PigStorage(',') AS (n:int, s:chararray, b:{(v:int)});
            STORE a INTO '$DIR/kept.gz' USING PigStorage(';', '-overwrite true -schema');
            EXEC;
            b = LOAD '$DIR/kept.gz' USING PigStorage(';', '-tagFile');
            c = FOREACH b GENERATE INPUT_FILE_NAME, n / 2, UPPER(s), SUM(b.v);
            STORE c INTO '$OUT/c';
            """);
    assertThat(outputs.get("c"))
        .containsExactly("part-m-00000.gz\t0\tA\t2", "part-m-00000.gz\t\tB\t");
    assertThat(folder.resolve("kept.gz/.pig_header")).content().isEqualTo("n;s;b\n");
  }

  private Map<String, List<String>> runBoth(String ours, String pigs, String script)
      throws IOException {
    return StorageScripts.run(
        folder,
        IMPORTS
            + script.replace("CLASS", ours).replace("SIDE", "ours")
            + script.replace("CLASS", pigs).replace("SIDE", "pigs"));
  }

  private static void assertAgree(Map<String, List<String>> outputs, String... names) {
    for (String name : names) {
      assertThat(outputs.get("ours/" + name))
          .as(name)
          .isNotEmpty()
          .isEqualTo(outputs.get("pigs/" + name));
    }
  }
}
