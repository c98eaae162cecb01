package dev.squab.plan;

/** Which sides of a join keep their unmatched rows, padded with nulls. */
public enum JoinKind {
  INNER,
  LEFT,
  RIGHT,
  FULL;

  public boolean keepsLeft() {
    return this == LEFT || this == FULL;
  }

  public boolean keepsRight() {
    return this == RIGHT || this == FULL;
  }
}
