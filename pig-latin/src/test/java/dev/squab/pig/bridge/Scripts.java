package dev.squab.pig.bridge;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs scripts in several tasks. They find their inputs in {@code $DIR}. */
final class Scripts {
  private Scripts() {}

  /** The rows of a script's relation {@code out}. */
  static List<String> rows(String script, Path folder) throws IOException {
    Outcome outcome = run(script + "store out into '$OUT/out';", folder);
    if (outcome instanceof Outcome.Rows rows) {
      return rows.outputs().get("out");
    }
    throw new AssertionError(outcome);
  }

  static String failure(String script, Path folder) throws IOException {
    if (run(script, folder) instanceof Outcome.Failure failure) {
      return failure.message();
    }
    throw new AssertionError("the script did not fail");
  }

  private static Outcome run(String script, Path folder) throws IOException {
    return ScriptRunner.run(Engine.SQUAB_SEVERAL_TASKS, script, folder);
  }
}
