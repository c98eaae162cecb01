package dev.squab.pig.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.fs.FileUtil;
import org.apache.pig.PigConfiguration;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script on Apache Pig and on Squab, with its outputs sent to scratch, and compares them.
 */
public final class Verifier implements AutoCloseable {
  private static final int DIFFERENT = 1;

  private final Path scratch;
  private final Path written;
  private final Mirror mirror;
  private final PrintStream out;
  private volatile @Nullable Process squab;

  public Verifier(Properties properties, PrintStream out) throws IOException {
    String parent =
        properties.getProperty("squab.scratch.dir", System.getProperty("java.io.tmpdir"));
    scratch = Files.createTempDirectory(Path.of(parent), "verify").toRealPath();
    written = scratch.resolve("out");
    mirror = new Mirror(written.toString());
    this.out = out;
  }

  /** To be called before parameters are substituted, as one in backquotes runs a command. */
  public static void forbidCommands(PigContext context) {
    context
        .getProperties()
        .merge(PigConfiguration.PIG_BLACKLIST, "sh", (old, sh) -> old + "," + sh);
  }

  /**
   * Returns 0 if all rows agree, 1 if not, and Squab's exit code if it failed.
   *
   * @param script with its parameters substituted
   * @param properties those for Pig
   * @param launcher the command that runs Squab, up to the script's name
   */
  public int verify(String script, PigContext context, Properties properties, List<String> launcher)
      throws IOException, ParseException, InterruptedException {
    String file = ScriptState.get().getFileName();
    String redirected = Redirection.of(script, file, mirror, context);

    long start = System.nanoTime();
    List<Output> outputs = runPig(redirected, properties);
    double pigSeconds = (System.nanoTime() - start) / 1e9;
    if (outputs.isEmpty()) {
      throw new SquabException("the script has no STORE or DUMP, so there are no rows to compare");
    }
    Path fromPig = Files.move(written, scratch.resolve("pig"));

    start = System.nanoTime();
    int exitCode = runSquab(redirected, file, launcher);
    double squabSeconds = (System.nanoTime() - start) / 1e9;
    if (exitCode != 0) {
      Files.copy(messages(), out);
      out.println("DIFFERENT: the script ran on Pig, and failed on Squab.");
      return exitCode;
    }

    boolean same = true;
    for (Output output : outputs) {
      Output expected = output.moved(written, fromPig);
      // The script itself may have removed it.
      if (Files.exists(expected.folder())) {
        Comparison comparison = Comparison.of(expected, output);
        out.println(output.name() + ": " + comparison.text());
        same &= comparison.same();
      }
    }
    if (!same) {
      // A value that became null is the likeliest cause.
      new String(Files.readAllBytes(messages()), UTF_8)
          .lines()
          .filter(line -> line.startsWith("WARNING"))
          .forEach(out::println);
    }
    out.printf("Pig took %.1f s and Squab %.1f s.%n", pigSeconds, squabSeconds);
    out.println(
        same
            ? "All outputs match."
            : "Outputs differ. RANDOM, SAMPLE, the time of day and LIMIT without ORDER can cause that.");
    return same ? 0 : DIFFERENT;
  }

  @Override
  public void close() {
    Process running = squab;
    if (running != null) {
      running.destroy();
      running.onExit().join();
    }
    FileUtil.fullyDelete(scratch.toFile());
  }

  private Path messages() {
    return scratch.resolve("messages");
  }

  private List<Output> runPig(String script, Properties properties)
      throws IOException, ParseException {
    try {
      return StockPig.run(script, properties, mirror, scratch.resolve("work"));
    } catch (IOException | ParseException | LinkageError e) {
      out.println("The script did not run on Pig, so there is nothing to compare with.");
      throw e;
    }
  }

  private int runSquab(String script, String file, List<String> launcher)
      throws IOException, InterruptedException {
    // Its parameters and its boot-up statements are in it already.
    Path copy = Files.createDirectory(scratch.resolve("script")).resolve(new File(file).getName());
    Files.writeString(copy, script.replace("$", "\\$") + "\n");
    List<String> command = new ArrayList<>(launcher);
    command.add("-Dpig.load.default.statements=" + scratch.resolve("none"));
    command.add(copy.toString());
    Process started =
        new ProcessBuilder(command).inheritIO().redirectError(messages().toFile()).start();
    squab = started;
    return started.waitFor();
  }
}
