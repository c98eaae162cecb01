package dev.squab.pig.cli;

import dev.squab.pig.engine.Observer;

/** What the user sees of a session on stderr. */
final class Console implements Observer {
  private final ErrorLog errors;

  Console(ErrorLog errors) {
    this.errors = errors;
  }

  @Override
  public void applicationSubmitted(String applicationId) {
    System.err.println("Submitted " + applicationId);
  }

  @Override
  public void jobFailed(Exception failure) {
    errors.report(failure);
  }
}
