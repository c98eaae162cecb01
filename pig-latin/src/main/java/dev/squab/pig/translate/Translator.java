package dev.squab.pig.translate;

import dev.squab.task.SquabException;
import java.io.IOException;
import org.apache.pig.impl.PigContext;

/** Turns Pig's logical plan into Squab's. */
public final class Translator {
  private Translator() {}

  /** Translates one of {@link Phases#of}, once those before it have run. */
  public static Translation translate(Phase.Dataflow phase, PigContext context) throws IOException {
    if (!phase.stores().isEmpty()) {
      throw new SquabException("the translator is not built yet");
    }
    throw new IllegalArgumentException("a phase has stores");
  }
}
