package dev.squab.library;

import static dev.squab.library.Samples.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the examples, and runs them from a class loader of their own. */
@Timeout(120)
final class ExamplesTest {
  private static final Path SOURCES = Path.of("examples/src/main/java/example");

  @TempDir private static Path classes;
  @TempDir private Path folder;

  @BeforeAll
  static void compile() throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    try (Stream<Path> sources = Files.list(SOURCES)) {
      sources.forEach(source -> arguments.add(source.toString()));
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }

  private void run(String example, String... files) throws Exception {
    Object arguments = Stream.of(files).map(file -> folder + "/" + file).toArray(String[]::new);
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      loader
          .loadClass("example." + example)
          .getMethod("main", String[].class)
          .invoke(null, arguments);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private void write(String name, String... lines) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.write(folder.resolve(name), List.of(lines));
  }

  @Test
  void copy() throws Exception {
    String[] rows = {"id,remark", "1,\"a, \"\"b\"\"\"", "2,"};
    write("in.csv", rows);
    run("Copy", "in.csv", "out");
    assertThat(lines(folder.resolve("out"))).containsExactly(rows);
  }

  @Test
  void wordCount() throws Exception {
    write("in.txt", " to be, or not", "", "to bé");
    run("WordCount", "in.txt", "out", "job.dot");
    assertThat(lines(folder.resolve("out")))
        .containsExactly("word,count", "be,1", "bé,1", "not,1", "or,1", "to,2");
    assertThat(folder.resolve("job.dot"))
        .content()
        .startsWith("digraph")
        .contains("WordCount.java:");
  }

  @Test
  void scrub() throws Exception {
    write("in/a.csv", "name,email", "A, A+x@Example.org", "B,nobody");
    write("in/b.csv", "email,name", "c@example.com,C");
    run("Scrub", "in", "out", "rejects");
    assertThat(lines(folder.resolve("out")))
        .containsExactly(
            "name,email,file,domain,tagged",
            "A,a+x@example.org,a.csv,example.org,true",
            "C,c@example.com,b.csv,example.com,false");
    assertThat(lines(folder.resolve("rejects")))
        .containsExactly(
            "name,email,file,error",
            "B,nobody,a.csv,java.lang.IllegalArgumentException: not an address");
  }

  @Test
  void tfIdf() throws Exception {
    write("in/a", "The rain, the rain", "and wind");
    write("in/b", "Wind and sun");
    write("stop", "the", "and");
    run("TfIdf", "in", "stop", "out");
    assertThat(lines(folder.resolve("out")))
        .containsExactly(
            "document,word,weight",
            "a,rain," + 2 * Math.log(2),
            "a,wind,0.0",
            "b,sun," + Math.log(2),
            "b,wind,0.0");
  }

  @Test
  void pipeline() throws Exception {
    write("log", "/a\t404", "/b\t404", "/b\t410", "/a\t200", "/a\t200");
    write(
        "program",
        "read " + folder + "/log page status",
        "match status 4..",
        "count page",
        "top 1 count",
        "write " + folder + "/out");
    run("Pipeline", "program");
    assertThat(lines(folder.resolve("out"))).containsExactly("/b\t2");

    write("wrong", "read log page", "count status");
    assertThatThrownBy(() -> run("Pipeline", "wrong"))
        .cause()
        .hasMessage("wrong:2 (count): there is no field status among [page]");
  }
}
