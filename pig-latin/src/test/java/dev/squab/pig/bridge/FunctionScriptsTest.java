package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FunctionScriptsTest {
  private static final String NUMBERS = "numbers = load '$DIR/numbers' as (n:int);";
  private static final String PYTHON =
      "set pig.streaming.udf.python.command python3; register '$DIR/tools.py' using streaming_python as tools;"
          + NUMBERS;

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.write(folder.resolve("numbers"), List.of("1", "2", "0"));
    Files.writeString(
        folder.resolve("tools.py"),
        """
        from pig_util import outputSchema

        @outputSchema('shapes:(text:chararray, parts:{(n:int)}, none:int)')
        def shapes(n):
            print('noise')
            return (u'\\u00e9' * n, list(range(n + 1)), None)

        @outputSchema('share:int')
        def share(n):
            return 6 // n
        """);
  }

  @Test
  void pythonGivesValuesOfItsSchema() throws IOException {
    assertThat(Scripts.rows(PYTHON + "out = foreach numbers generate tools.shapes(n);", folder))
        .containsExactly("(é,{(0),(1)},)", "(éé,{(0),(1),(2)},)", "(,{(0)},)");
  }

  @Test
  void aPythonErrorNamesItsRowAndLine() throws IOException {
    assertThat(
            Scripts.failure(
                PYTHON + "store (foreach numbers generate tools.share(n)) into '$TMP/out';",
                folder))
        .contains("share failed on '(0)': ZeroDivisionError", "(at tools.py:10)");
  }

  @Test
  void aCachedFileIsInTheWorkingFolderOnlyWhileTheJobRuns() throws IOException {
    Files.writeString(folder.resolve("greeting"), "hello");
    String script =
        "define Read dev.squab.pig.bridge.FunctionScriptsTest\\$Read('$DIR/greeting');"
            + NUMBERS
            + "out = foreach numbers generate Read(n);";

    assertThat(Scripts.rows(script, folder)).containsExactly("hello", "hello", "hello");
    assertThat(Files.exists(Path.of(Read.NAME), LinkOption.NOFOLLOW_LINKS)).isFalse();
  }

  @Test
  void aFunctionMayHoldRowsBackUntilTheEnd() throws IOException {
    String script =
        NUMBERS
            + "out = foreach numbers generate flatten(dev.squab.pig.bridge.FunctionScriptsTest\\$HoldBack(n));";

    assertThat(Scripts.rows(script, folder)).containsExactly("1", "2", "0");
  }

  @Test
  void aLoaderThatOnlyInheritsPruningGetsWholeRows() throws IOException {
    Files.write(folder.resolve("pairs"), List.of("a\tkeep", "b\tdrop"));
    String script =
        "pairs = load '$DIR/pairs' using dev.squab.pig.bridge.FunctionScriptsTest\\$Keeper() as (name, mark);"
            + "out = foreach pairs generate name;";

    assertThat(Scripts.rows(script, folder)).containsExactly("a");
  }

  public static class Keeper extends PigStorage {
    @Override
    public Tuple getNext() throws IOException {
      Tuple row = super.getNext();
      return row == null || row.get(1).toString().equals("keep") ? row : getNext();
    }
  }

  public static class Read extends EvalFunc<String> {
    static final String NAME = "linked-greeting";
    private final String file;

    public Read(String file) {
      this.file = file;
    }

    @Override
    public List<String> getCacheFiles() {
      return List.of(file + "#" + NAME);
    }

    @Override
    public String exec(Tuple input) throws IOException {
      return Files.readString(Path.of(NAME));
    }
  }

  public static class HoldBack extends EvalFunc<DataBag> {
    private final DataBag held = new DefaultDataBag();
    private boolean ended;

    @Override
    public boolean needEndOfAllInputProcessing() {
      return true;
    }

    @Override
    public void setEndOfAllInput(boolean ended) {
      this.ended = ended;
    }

    @Override
    public DataBag exec(Tuple input) {
      if (ended) {
        return held;
      }
      held.add(input);
      return new DefaultDataBag();
    }
  }
}
