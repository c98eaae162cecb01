package dev.squab.pig.translate;

/** What is certain of a value. Its declared type is not, since a user's function may lie. */
enum Shape {
  /** A bag, and never null. */
  BAG,
  /** A tuple, and never null. */
  TUPLE,
  /** Null, or of its declared type. */
  AS_DECLARED,
  /** It comes straight from a function that may lie, and may be of any class and width. */
  DOUBTFUL,
  /** Where it comes from is not known. */
  UNKNOWN
}
