package dev.squab.pig.storage;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import dev.squab.value.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs scripts that must succeed. */
final class StorageScripts {
  private StorageScripts() {}

  /** The lines of each output below {@code $OUT}. */
  static Map<String, List<String>> run(Path inputs, String script) throws IOException {
    Outcome outcome = ScriptRunner.run(Engine.SQUAB, script, inputs);
    if (outcome instanceof Outcome.Rows rows) {
      return rows.outputs();
    }
    throw new AssertionError(outcome);
  }

  /** The content of each file below a folder, by its path from there. */
  static Map<String, Bytes> files(Path folder) throws IOException {
    Map<String, Bytes> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString(), new Bytes(Files.readAllBytes(file)));
      }
    }
    return files;
  }
}
