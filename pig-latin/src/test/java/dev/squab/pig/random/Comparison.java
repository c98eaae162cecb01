package dev.squab.pig.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One random script in a folder of its own, where it leaves its inputs, {@code script.pig}, stock
 * Pig's rows in {@code pig} and, if they differ, Squab's in {@code squab}. Pig's rows are reused.
 */
final class Comparison {
  private static final String FAILED = "failed: ";

  private final RandomScript script;
  private final Path folder;

  Comparison(long seed, Path parent) {
    script = RandomScript.generate(seed);
    String digest = DigestUtils.sha256Hex(script.toString().getBytes(UTF_8)).substring(0, 8);
    folder = parent.toAbsolutePath().resolve(seed + "-" + digest);
  }

  /** Whether stock Pig can run the script; if not, there is nothing to compare. */
  boolean runsOnPig() {
    return !pigRows().startsWith(FAILED);
  }

  String pigRows() {
    try {
      Path answer = folder.resolve("pig");
      if (!Files.exists(answer)) {
        FileUtils.forceMkdir(folder.toFile());
        script.writeInputs(folder);
        Files.writeString(folder.resolve("script.pig"), script.text());
        Files.writeString(answer, rows(Engine.STOCK_PIG));
      }
      return Files.readString(answer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Says where the engine's rows differ from Pig's, if they do. */
  Optional<String> difference(Engine engine) throws IOException {
    String rows = rows(engine);
    if (rows.equals(pigRows())) {
      return Optional.empty();
    }
    Files.writeString(folder.resolve("squab"), rows);
    int line = pigRows().lastIndexOf('\n', StringUtils.indexOfDifference(rows, pigRows()) - 1) + 1;
    return Optional.of(
        "%s on %s:%n%sPig:   %s%nSquab: %s%n"
            .formatted(
                folder, engine, script.text(), excerpt(pigRows(), line), excerpt(rows, line)));
  }

  private static String excerpt(String rows, int start) {
    return StringUtils.abbreviate(rows.substring(start), 300);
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
