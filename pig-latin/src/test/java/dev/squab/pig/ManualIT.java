package dev.squab.pig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.fixture.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's commands, compiles its code, and follows its links. */
final class ManualIT {
  /** The commands that need nothing but the checkout. */
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^ *((?:bin/squab .*examples/|examples/run [a-z]).*)$");

  private static final Pattern JAVA = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:|#)([^)#]+)");

  /** Declares what the snippets take for granted. */
  private static final String PROGRAM =
      """
      import dev.squab.builtin.*;
      import dev.squab.cluster.*;
      import dev.squab.engine.*;
      import dev.squab.expression.*;
      import dev.squab.flow.*;
      import dev.squab.format.*;
      import dev.squab.format.text.*;
      import dev.squab.io.*;
      import dev.squab.plan.*;
      import dev.squab.report.*;
      import dev.squab.task.*;
      import dev.squab.type.*;
      import java.util.List;
      import org.apache.hadoop.conf.Configuration;
      import org.apache.pig.PigServer;

      class Manual {
        static final byte TAB = 9;
        Runner runner; Pipe payments; Flow flow; Configuration configuration;
        PlanBuilder builder; String file; Schema raw; Node rows, top; Expression status, pattern;
        List<Expression> keys; AggregateCall rowCount; List<PlanBuilder.Ordered> order; Sink sink;

        void show(Progress progress) {}

        public static void main(String[] arguments) throws Exception {
          new Manual().library0();
          new Manual().movingfrompig0();
        }
      %s}
      """;

  @TempDir Path folder;

  static Stream<String> commands() throws IOException {
    List<String> commands = new ArrayList<>();
    for (Path page : pages()) {
      commands.addAll(find(COMMAND, page));
    }
    assertThat(commands).anyMatch(command -> command.startsWith("bin/squab examples/"));
    return commands.stream().distinct();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandSucceeds(String command) throws Exception {
    for (String name : List.of("bin", "examples")) {
      Files.createSymbolicLink(folder.resolve(name), Command.PROJECT.resolve(name));
    }
    try (Command run = Command.start(folder, Map.of(), List.of("bash", "-c", command))) {
      run.succeeds();
    }
  }

  @Test
  void theJavaCompilesAndTheFirstProgramsRun() throws Exception {
    StringBuilder methods = new StringBuilder();
    for (Path page : pages()) {
      String name = page.getFileName().toString().replaceAll("-|\\.md", "");
      List<String> snippets = find(JAVA, page);
      for (int i = 0; i < snippets.size(); i++) {
        methods
            .append("void ")
            .append(name)
            .append(i)
            .append("() throws Exception {\n")
            .append(snippets.get(i))
            .append("}\n");
      }
    }
    Files.writeString(folder.resolve("Manual.java"), PROGRAM.formatted(methods));
    Files.writeString(folder.resolve("books"), "to be or not to be\n");
    Files.writeString(folder.resolve("in.tsv"), "ann\t1\n");

    try (Command run =
        Command.start(
            folder,
            Map.of(),
            List.of(
                "bash",
                "-c",
                "java -cp \"$(\"$0\" classpath)\" Manual.java && cat counts/part* out/part*",
                Command.SQUAB))) {
      assertThat(run.succeeds().output().lines()).contains("be,2", "not,1", "ann\t1");
    }
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    for (Path page : pages()) {
      assertThat(find(LINK, page))
          .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
    }
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(Command.PROJECT);
        Stream<Path> docs = Files.list(Command.PROJECT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  private static List<String> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().map(match -> match.group(1)).toList();
  }
}
