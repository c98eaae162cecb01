package dev.squab.pig.verify;

import dev.squab.task.Origin;
import dev.squab.task.SquabException;

/** Says that a script does something which cannot be kept away from the user's data. */
final class Refusal {
  private Refusal() {}

  static SquabException of(String what, Origin origin) {
    return new SquabException(
        origin, "verify refuses " + what + ", as it cannot send its effects to scratch", null);
  }
}
