package dev.squab.vector;

import dev.squab.type.ScalarType;
import org.jspecify.annotations.Nullable;

/** Booleans (0 or 1), ints or longs. */
public final class LongVector extends Vector {
  private final ScalarType type;
  private final long[] values;

  public LongVector(ScalarType type, int size, long[] values, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.type = type;
    this.values = values;
  }

  public ScalarType type() {
    return type;
  }

  public long[] values() {
    return values;
  }

  @Override
  Object value(int row) {
    return switch (type) {
      case BOOLEAN -> Boolean.valueOf(values[row] != 0);
      case INT -> Integer.valueOf((int) values[row]);
      default -> Long.valueOf(values[row]);
    };
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    long[] taken = new long[count];
    for (int i = 0; i < count; i++) {
      taken[i] = values[rows[i]];
    }
    return new LongVector(type, count, taken, takenNulls);
  }
}
