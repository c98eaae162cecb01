package dev.squab.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Only nulls, at no cost. It also stands in for a column that nothing reads. */
public final class NullVector extends Vector {
  private static final boolean[] SHARED_NULLS = allTrue(1 << 14);

  public NullVector(int size) {
    super(size, size <= SHARED_NULLS.length ? SHARED_NULLS : allTrue(size));
  }

  @Override
  @Nullable Object value(int row) {
    return null;
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    return new NullVector(count);
  }

  private static boolean[] allTrue(int size) {
    boolean[] flags = new boolean[size];
    Arrays.fill(flags, true);
    return flags;
  }
}
