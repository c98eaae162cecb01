package dev.squab.vector;

import org.jspecify.annotations.Nullable;

/** Values of any classes, which nobody changes. */
public final class ObjectVector extends Vector {
  private final @Nullable Object[] values;

  public ObjectVector(int size, @Nullable Object[] values) {
    super(size, findNulls(size, values));
    this.values = values;
  }

  @Override
  @Nullable Object value(int row) {
    return values[row];
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    @Nullable Object[] taken = new Object[count];
    for (int i = 0; i < count; i++) {
      taken[i] = values[rows[i]];
    }
    return new ObjectVector(count, taken);
  }

  private static boolean @Nullable [] findNulls(int size, @Nullable Object[] values) {
    boolean[] found = null;
    for (int row = 0; row < size; row++) {
      if (values[row] == null) {
        if (found == null) {
          found = new boolean[size];
        }
        found[row] = true;
      }
    }
    return found;
  }
}
