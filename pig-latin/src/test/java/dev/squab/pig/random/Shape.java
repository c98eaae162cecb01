package dev.squab.pig.random;

import java.util.List;
import java.util.stream.IntStream;

/** A column's kind, with the fields of a tuple or of a bag's tuples. */
record Shape(Kind kind, List<Shape> fields) {
  static Shape of(Kind kind) {
    return new Shape(kind, List.of());
  }

  /** The fields as terms, each named by its position after the prefix. */
  static List<Term> terms(String prefix, List<Shape> fields) {
    return IntStream.range(0, fields.size())
        .mapToObj(index -> new Term(prefix + "$" + index, fields.get(index)))
        .toList();
  }

  static boolean allScalar(List<Shape> fields) {
    return fields.stream().allMatch(field -> field.kind().isScalar());
  }
}
