package dev.squab.internal.kernel;

import dev.squab.function.Accumulator;
import dev.squab.type.ScalarType;

/** An aggregate whose state is one value of its own type, so that merging is the same as adding. */
public enum Fold {
  SUM,
  MIN,
  MAX;

  public Accumulator accumulator(ScalarType type) {
    return switch (type) {
      case BOOLEAN, INT, LONG -> new LongFold(this, type);
      case FLOAT, DOUBLE -> new DoubleFold(this, type);
      default -> new ObjectFold(this);
    };
  }
}
