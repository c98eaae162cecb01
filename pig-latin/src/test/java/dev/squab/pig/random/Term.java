package dev.squab.pig.random;

/** An expression in Pig Latin, and what it gives. */
record Term(String text, Shape shape) {
  Term(String text, Kind kind) {
    this(text, Shape.of(kind));
  }

  Kind kind() {
    return shape.kind();
  }

  @Override
  public String toString() {
    return text;
  }
}
