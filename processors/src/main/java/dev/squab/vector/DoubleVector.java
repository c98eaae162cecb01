package dev.squab.vector;

import dev.squab.type.ScalarType;
import org.jspecify.annotations.Nullable;

/** Floats, widened exactly, or doubles. */
public final class DoubleVector extends Vector {
  private final ScalarType type;
  private final double[] values;

  public DoubleVector(ScalarType type, int size, double[] values, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.type = type;
    this.values = values;
  }

  public ScalarType type() {
    return type;
  }

  public double[] values() {
    return values;
  }

  @Override
  Object value(int row) {
    if (type == ScalarType.FLOAT) {
      return (float) values[row];
    }
    return values[row];
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    double[] taken = new double[count];
    for (int i = 0; i < count; i++) {
      taken[i] = values[rows[i]];
    }
    return new DoubleVector(type, count, taken, takenNulls);
  }
}
