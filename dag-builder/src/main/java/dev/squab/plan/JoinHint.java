package dev.squab.plan;

/** What the user believes of a join. A hint never changes the rows, and a wrong one is survived. */
public enum JoinHint {
  NONE,
  /** The right side is small enough for every task to hold. */
  SMALL_RIGHT,
  /** Some keys are far more frequent than others. */
  SKEWED
}
