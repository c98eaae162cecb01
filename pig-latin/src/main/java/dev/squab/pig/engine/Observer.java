package dev.squab.pig.engine;

import dev.squab.engine.Outline;

/** Is told what a session does. The engine itself prints nothing. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** The session has become a YARN application. */
  default void applicationSubmitted(String applicationId) {}

  /** A job is planned, and about to run. Jobs of an embedded script may overlap. */
  default JobListener jobStarting(String name, Outline outline) {
    return JobListener.NONE;
  }

  /** A job could not be planned, or ran and failed; then its listener has been told first. */
  default void jobFailed(Exception failure) {}
}
