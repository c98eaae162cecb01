package dev.squab.pig.storage;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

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
}
