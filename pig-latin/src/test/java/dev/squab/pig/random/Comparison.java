package dev.squab.pig.random;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One random script in a folder of its own, where it leaves its inputs, {@code script.pig}, stock
 * Pig's rows and, if they differ, Squab's. Pig's rows are reused by later runs.
 *
 * <p>Some of Pig's optimizations change the rows. So where Squab differs, Pig runs again without
 * them, and Squab is right if it agrees with that run.
 */
final class Comparison {
  private static final String FAILED = "failed: ";

  private final RandomScript script;
  private final Path folder;
  private boolean pigContradictsItself;

  Comparison(long seed, Path parent) throws IOException {
    script = RandomScript.generate(seed);
    String digest = DigestUtils.sha256Hex(script.toString()).substring(0, 8);
    folder = Files.createDirectories(parent.toAbsolutePath().resolve(seed + "-" + digest));
    script.writeInputs(folder);
    Files.writeString(folder.resolve("script.pig"), script.text());
  }

  /** Whether stock Pig can run the script; if not, there is nothing to compare. */
  boolean runsOnPig() throws IOException {
    return !kept("pig", Engine.STOCK_PIG).startsWith(FAILED);
  }

  /** Whether Squab was found to agree with Pig only once Pig's optimizations were off. */
  boolean pigContradictsItself() {
    return pigContradictsItself;
  }

  /** Says where the engine's rows differ from Pig's, if they do. */
  Optional<String> difference(Engine engine) throws IOException {
    String rows = rows(engine);
    String pigRows = kept("pig", Engine.STOCK_PIG);
    if (rows.equals(pigRows)) {
      return Optional.empty();
    }
    Files.writeString(folder.resolve("squab"), rows);
    if (rows.equals(kept("unoptimized-pig", Engine.UNOPTIMIZED_PIG))) {
      pigContradictsItself = true;
      return Optional.empty();
    }
    int line = pigRows.lastIndexOf('\n', StringUtils.indexOfDifference(rows, pigRows) - 1) + 1;
    return Optional.of(
        "%s on %s:%n%sPig:   %s%nSquab: %s%n"
            .formatted(folder, engine, script.text(), excerpt(pigRows, line), excerpt(rows, line)));
  }

  private static String excerpt(String rows, int start) {
    return StringUtils.abbreviate(rows.substring(start), 300);
  }

  private String kept(String name, Engine engine) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.exists(file)) {
      Files.writeString(file, rows(engine));
    }
    return Files.readString(file);
  }

  private String rows(Engine engine) throws IOException {
    Outcome outcome = ScriptRunner.run(engine, script.text(), folder);
    if (outcome instanceof Outcome.Failure failure) {
      return FAILED + failure.message() + "\n";
    }
    List<String> lines = new ArrayList<>();
    ((Outcome.Rows) outcome)
        .outputs()
        .forEach(
            (name, rows) -> {
              lines.add("--- " + name);
              lines.addAll(RandomScript.orderOf(name).normalize(rows));
            });
    return String.join("\n", lines) + "\n";
  }
}
