package dev.squab.function;

/** What may be assumed of a function, from the most to the least. */
public enum Purity {
  /** The same arguments give the same result, and none makes it fail: it may see extra rows. */
  TOTAL,
  /** The same arguments give the same result, but it may fail: it must not see extra rows. */
  DETERMINISTIC,
  /**
   * It is random, keeps state or has effects: it must see exactly its rows, once each, if its
   * result is used at all.
   */
  VOLATILE;

  /** What may be assumed of two functions together. */
  public Purity and(Purity other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
