package dev.squab.format.avro;

/** A sound value that does not fit where it has to go. Whoever catches it adds the place. */
final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Mismatch(String problem) {
    super(problem);
  }
}
