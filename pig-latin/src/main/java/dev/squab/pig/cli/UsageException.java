package dev.squab.pig.cli;

/** A command line that cannot be followed. */
final class UsageException extends Exception {
  private static final long serialVersionUID = 1L;

  final int exitCode;

  UsageException(String message, int exitCode) {
    super(message);
    this.exitCode = exitCode;
  }
}
