package dev.squab.internal.kernel;

import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;

/** Adds a null row to a vector, for other rows to be pointed at. It copies no text. */
public final class NullRows {
  private NullRows() {}

  public static Vector append(Vector values) {
    int size = values.size() + 1;
    boolean[] nulls =
        values.nulls() == null ? new boolean[size] : Arrays.copyOf(values.nulls(), size);
    nulls[size - 1] = true;
    if (values instanceof NullVector) {
      return new NullVector(size);
    } else if (values instanceof LongVector wholes) {
      return new LongVector(wholes.type(), size, Arrays.copyOf(wholes.values(), size), nulls);
    } else if (values instanceof DoubleVector reals) {
      return new DoubleVector(reals.type(), size, Arrays.copyOf(reals.values(), size), nulls);
    } else if (values instanceof BytesVector texts) {
      return new BytesVector(
          texts.type(),
          size,
          texts.data(),
          withZero(texts.starts(), size),
          withZero(texts.lengths(), size),
          nulls);
    }
    VectorBuilder copy = new VectorBuilder(size);
    for (int row = 0; row < values.size(); row++) {
      copy.append(values, row);
    }
    copy.appendNull();
    return copy.build();
  }

  private static int[] withZero(int[] values, int size) {
    int[] longer = Arrays.copyOf(values, size);
    longer[size - 1] = 0;
    return longer;
  }
}
