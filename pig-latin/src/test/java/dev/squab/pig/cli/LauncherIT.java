package dev.squab.pig.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged launcher as a user would: unpacked elsewhere, and through a link. */
@Timeout(300)
class LauncherIT {
  @TempDir static Path installation;
  @TempDir Path folder;
  @TempDir Path temporary;

  private record Run(int exitCode, String out, String err) {}

  @BeforeAll
  static void unpack() throws IOException, InterruptedException {
    Path home = Files.createDirectory(installation.resolve("with spaces"));
    String archive = System.getProperty("squab.archive");
    Process tar =
        new ProcessBuilder("tar", "-xzf", archive, "--strip-components=1", "-C", "" + home)
            .inheritIO()
            .start();
    assertThat(tar.waitFor()).isZero();
    // A file in its place makes the cache unwritable even for root, as if the install were.
    Files.createFile(home.resolve("lib/cache"));
    Files.createSymbolicLink(installation.resolve("squab"), home.resolve("bin/squab"));
    Process first = launcher(installation, "-e", "pwd").start();
    assertThat(first.waitFor()).isZero();
  }

  @BeforeEach
  void writeInput() throws IOException {
    write("in", "b\t2\né\t3\na\t1\n");
  }

  private static ProcessBuilder launcher(Path folder, String... arguments) {
    List<String> command = new ArrayList<>(List.of("" + installation.resolve("squab")));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(PIG|HADOOP)_.*"));
    builder.environment().put("XDG_CACHE_HOME", "" + installation.resolve("cache"));
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private Process start(String... arguments) throws IOException {
    ProcessBuilder builder = launcher(folder, arguments);
    builder
        .environment()
        .put("PIG_OPTS", "-Djava.io.tmpdir=" + temporary + " -Dpig.temp.dir=" + temporary);
    return builder
        .redirectOutput(installation.resolve("out").toFile())
        .redirectError(installation.resolve("err").toFile())
        .start();
  }

  private Run finish(Process process) throws IOException, InterruptedException {
    process.getOutputStream().close();
    Run run =
        new Run(
            process.waitFor(),
            Files.readString(installation.resolve("out")),
            Files.readString(installation.resolve("err")));
    assertThat(temporary).isEmptyDirectory();
    return run;
  }

  private Run run(String... arguments) throws IOException, InterruptedException {
    return finish(start(arguments));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void classArchiveGoesToTheUsersCache() throws IOException {
    try (Stream<Path> files = Files.list(installation.resolve("cache/squab"))) {
      Path cache = files.filter(Files::isDirectory).findFirst().orElseThrow();
      assertThat(cache.resolve("classes.jsa")).isNotEmptyFile();
      assertThat(cache.resolve("log")).content().contains("(b,1)").doesNotContain("ERROR");
    }
  }

  @Test
  void stdoutHoldsOnlyWhatTheScriptPrints() throws IOException, InterruptedException {
    write("macros.pig", "define sorted(r, key) returns s { $s = order $r by $key; };");
    write("parameters", "KEY=n\n");
    write(
        "s.pig",
        """
        \uFEFF%default IN nothing\r
        import 'macros.pig';\r
        a = load '$IN' as (k:chararray, n:int);\r
        b = sorted(a, $KEY);\r
        describe b;\r
        dump b;\r
        store b into 'out';\r
        cd out\r
        rm _SUCCESS\r
        """);

    Run run = run("-x", "tez_local", "-p", "IN=in", "-m", "parameters", "s.pig");

    assertThat(run.out).isEqualTo("b: {k: chararray,n: int}\n(a,1)\n(b,2)\n(é,3)\n");
    assertThat(run.exitCode).isZero();
    assertThat(folder.toFile().list())
        .containsOnly("in", "macros.pig", "parameters", "s.pig", "out");
    assertThat(folder.resolve("out").toFile().list()).allMatch(name -> name.startsWith("part"));
  }

  @Test
  void failedJobIsToldOnceAndTheScriptGoesOn() throws IOException, InterruptedException {
    write(
        "s.pig",
        "a = load 'none';\nstore a into 'a';\npwd\nexec\npwd\nb = load 'in'; store b into 'b';");

    Run run = run("-l", "trace", "--report", "run.json", "s.pig");

    assertThat(run.exitCode).isEqualTo(3);
    assertThat(run.err).containsOnlyOnce("ERROR").contains("s.pig:1 (a)").doesNotContain("\tat ");
    assertThat(folder.resolve("trace")).content().contains("\tat ");
    assertThat(folder.resolve("b/_SUCCESS")).exists();
    assertThat(folder.resolve("run.json")).content().startsWith("{").contains("does not exist");
  }

  @Test
  void reportOfASyntaxErrorHoldsNoParameter() throws IOException, InterruptedException {
    write("s.pig", "a = load 'in';\nb = filter a by $0 == '$KEY' and;\n");

    Run run = run("-l", "trace", "--report=run.html", "-p", "KEY=hunter2", "s.pig");

    assertThat(run.exitCode).isEqualTo(6);
    assertThat(List.of("run.html", "trace"))
        .allSatisfy(
            name ->
                assertThat(folder.resolve(name))
                    .content(UTF_8)
                    .contains("Syntax error")
                    .doesNotContain("hunter2"));
  }

  @Test
  void gruntGoesOnAfterAnError() throws IOException, InterruptedException {
    Process grunt = start();
    grunt
        .outputWriter()
        .append("a = load 'in';\nb = limit nothing 1;\nc = filter a by $1 == 1;\ndump c;\n")
        .flush();

    Run run = finish(grunt);

    assertThat(run.err).contains("Undefined alias: nothing");
    assertThat(run.out).contains("(a,1)\n");
    assertThat(run.exitCode).isZero();
  }

  @Test
  void embeddedScriptGetsItsArgumentsAndRunsQueriesAtOnce()
      throws IOException, InterruptedException {
    write(
        "s.py",
        """
        import sys
        from org.apache.pig.scripting import Pig
        query = Pig.compile("a = load '$IN'; b = filter a by $1 >= $N; store b into 'out$N';")
        for stats in query.bind([{'IN': sys.argv[1], 'N': n} for n in '13']).run():
            print stats.getRecordWritten()
        """);

    Run run = run("s.py", "in");

    assertThat(run.out).as(run.err).isEqualTo("3\n1\n");
    assertThat(run.exitCode).isZero();
  }

  @Test
  void signalCancelsTheJobAndTheScript() throws IOException, InterruptedException {
    write(
        "s.pig",
        "a = load 'in';\nb = stream a through `sh -c 'touch %s/started; sleep 200'`;\nstore b into 'out';\nrm in\n"
            .formatted(installation));
    Process process = start("s.pig");
    while (process.isAlive() && !Files.exists(installation.resolve("started"))) {
      Thread.sleep(20);
    }
    process.destroy();

    assertThat(finish(process).exitCode).isEqualTo(143);
    assertThat(folder.toFile().list()).containsOnly("in", "s.pig");
  }

  @Test
  void verifyFindsADifferenceAndChangesNothing() throws IOException, InterruptedException {
    write("out", "precious");
    write(
        "s.pig",
        """
        rmf out
        a = load 'in' as (k, n:int);
        b = foreach a generate n, '\\$k';
        store b into 'out';
        c = foreach a generate RANDOM();
        store c into 'random';
        """);

    Run run = run("verify", "s.pig");

    assertThat(run.out).contains("out: the same 3 rows", "random: DIFFERENT", "Pig took");
    assertThat(run.exitCode).isEqualTo(1);
    assertThat(folder.toFile().list()).containsOnly("in", "s.pig", "out");
    assertThat(folder.resolve("out")).hasContent("precious");
  }

  @Test
  void verifyRunsNoCommandInBackquotes() throws IOException, InterruptedException {
    write("s.pig", "%declare X `touch touched`\na = load 'in'; dump a;");

    assertThat(run("verify", "s.pig").exitCode).isNotZero();
    assertThat(folder.resolve("touched")).doesNotExist();
  }
}
