package dev.squab.pig.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.squab.pig.engine.SquabExecType;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorTextTest {
  private final Listing listing = new Listing();

  private String errorOf(String script) throws IOException {
    SquabExecType execType = new SquabExecType.InProcess();
    PigContext context = new PigContext(execType, new Properties());
    ScriptState.start(context.getExecutionEngine().instantiateScriptState()).setFileName("s.pig");
    ScriptServer server = new ScriptServer(context, execType.session(), listing);
    listing.setCommands(script);
    return ErrorText.of(catchThrowable(() -> StatementReader.read(script, server)), listing);
  }

  @Test
  void syntaxErrorHasACaret() throws IOException {
    assertThat(errorOf("a = load 'x';\r\n\r\n\tb = foreach a generate $0 +;\r\n"))
        .isEqualTo(
            """
            ERROR 1200: <file s.pig, line 3, column 27> Syntax error, unexpected symbol at or near ';'
              3 | b = foreach a generate $0 +;
                |                            ^
            """);
  }

  @Test
  void mistypedCommandHasACaret() throws IOException {
    assertThat(errorOf("a = load 'x';\n  stoer a into 'y';\n"))
        .startsWith("ERROR 1000: Error during parsing.")
        .endsWith("  2 |   stoer a into 'y';\n    |   ^\n")
        .hasLineCount(3);
  }

  @Test
  void unknownFieldIsFoundThoughNothingStoresIt() throws IOException {
    assertThat(errorOf("a = load 'x' as (name);\nb = filter a by\n  nmae is null;\n"))
        .startsWith("ERROR 1025: <file s.pig, line 3, column 2> Invalid field projection.")
        .endsWith("  3 |   nmae is null;\n    |   ^\n");
  }

  @Test
  void unknownFunctionShowsItsLine() throws IOException {
    assertThat(errorOf("a = load 'x';\nb = foreach a generate Nope($0);\n"))
        .startsWith("ERROR 1070: Could not resolve Nope using imports")
        .contains("  2 | b = foreach a generate Nope($0);\n");
  }

  @Test
  void missingSemicolonIsNamed() throws IOException {
    assertThat(errorOf("a = load 'x';\nstore a into 'y'\n\n"))
        .contains("semicolon is missing")
        .endsWith("  2 | store a into 'y'\n");
  }

  @Test
  void undefinedParameterHasACaret() {
    String script = "a = load '$INPUT';\nstore a into '$IN';";
    PigContext context = new PigContext(new SquabExecType.InProcess(), new Properties());
    context.setParams(List.of("INPUT=x"));
    listing.setCommands(script);

    assertThat(ErrorText.of(catchThrowable(() -> Script.substitute(script, context)), listing))
        .isEqualTo(
            """
            ERROR 2997: Undefined parameter : IN. Set it with -p or %default.
              2 | store a into '$IN';
                |               ^
            """);
  }

  @Test
  void aByteOrderMarkInAMacroFileIsNamed(@TempDir Path folder) throws IOException {
    Path macros = Files.writeString(folder.resolve("m.pig"), "\uFEFFdefine m() returns void {};");

    assertThat(errorOf("import '" + macros + "';\n")).contains("m.pig, line 1", "byte order mark");
  }

  @Test
  void longLineIsCutAroundTheCaret() throws IOException {
    String error = errorOf("a = load 'x';\nb = foreach a generate " + "$0, ".repeat(500) + "+;\n");

    List<String> lines = error.lines().toList();
    assertThat(lines).hasSize(3).allMatch(line -> line.length() < 200);
    assertThat(lines.get(1).charAt(lines.get(2).indexOf('^'))).isEqualTo('+');
  }

  @Test
  void failedJobShowsItsStatement() {
    listing.setStatements("s.pig", List.of("a = load 'x';", "b = foreach a generate f($0);"));
    Exception fault = new SquabException(new Origin("b", "s.pig", 2), "f failed on 'x'", null);

    assertThat(ErrorText.of(new IOException("wrapped", fault), listing))
        .isEqualTo("ERROR: s.pig:2 (b): f failed on 'x'\n  2 | b = foreach a generate f($0);\n");
  }
}
