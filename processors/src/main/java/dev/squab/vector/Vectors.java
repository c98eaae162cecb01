package dev.squab.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Views of a vector as the kind that a kernel computes on. They cost nothing when the vector is of
 * that kind already, and throw {@link SquabException} for a value that is of no use as one.
 */
public final class Vectors {
  private Vectors() {}

  public static Vector of(@Nullable Object... values) {
    VectorBuilder builder = new VectorBuilder(values.length);
    for (Object value : values) {
      builder.append(value);
    }
    return builder.build();
  }

  public static Vector repeat(Vector source, int row, int size) {
    int[] rows = new int[size];
    Arrays.fill(rows, row);
    return source.take(rows, size);
  }

  /** The row numbers from {@code from} up to, not including, {@code to}. */
  public static int[] range(int from, int to) {
    int[] rows = new int[to - from];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = from + i;
    }
    return rows;
  }

  /** The rows that are null in either vector; null when there are none. */
  public static boolean @Nullable [] eitherNull(Vector left, Vector right) {
    if (left.nulls == null || right.nulls == null) {
      return left.nulls == null ? right.nulls : left.nulls;
    }
    boolean[] either = new boolean[left.size];
    for (int row = 0; row < either.length; row++) {
      either[row] = left.nulls[row] || right.nulls[row];
    }
    return either;
  }

  /** Whole numbers or booleans. */
  public static LongVector asLongs(Vector vector) {
    if (vector instanceof LongVector longs) {
      return longs;
    }
    long[] values = new long[vector.size];
    for (int row = 0; row < values.length; row++) {
      Object value = vector.get(row);
      if (value instanceof Boolean flag) {
        values[row] = flag ? 1 : 0;
      } else if (value != null) {
        values[row] = expect(Number.class, value).longValue();
      }
    }
    return new LongVector(ScalarType.LONG, vector.size, values, vector.nulls);
  }

  public static DoubleVector asDoubles(Vector vector) {
    if (vector instanceof DoubleVector doubles) {
      return doubles;
    }
    double[] values = new double[vector.size];
    if (vector instanceof LongVector wholes) {
      Arrays.setAll(values, row -> (double) wholes.values()[row]);
      return new DoubleVector(ScalarType.DOUBLE, vector.size, values, vector.nulls);
    }
    for (int row = 0; row < values.length; row++) {
      Object value = vector.get(row);
      if (value != null) {
        values[row] = expect(Number.class, value).doubleValue();
      }
    }
    return new DoubleVector(ScalarType.DOUBLE, vector.size, values, vector.nulls);
  }

  /** Strings or raw bytes; a mixture counts as raw bytes. */
  public static BytesVector asBytes(Vector vector) {
    if (vector instanceof BytesVector bytes) {
      return bytes;
    }
    boolean raw = false;
    for (int row = 0; row < vector.size; row++) {
      raw |= vector.get(row) instanceof Bytes;
    }
    ScalarType type = raw ? ScalarType.UNTYPED : ScalarType.STRING;
    VectorBuilder builder = new VectorBuilder(vector.size);
    for (int row = 0; row < vector.size; row++) {
      Object value = vector.get(row);
      if (value == null) {
        builder.appendNull();
      } else {
        byte[] array =
            value instanceof Bytes bytes
                ? bytes.array()
                : expect(String.class, value).getBytes(UTF_8);
        builder.appendBytes(type, array, 0, array.length);
      }
    }
    int[] zeros = new int[vector.size];
    return builder.build() instanceof BytesVector bytes
        ? bytes
        : new BytesVector(type, vector.size, new byte[0], zeros, zeros, vector.nulls);
  }

  public static TupleVector asTuples(Vector vector) {
    return inColumns(vector, Tuple.class) instanceof TupleVector tuples
        ? tuples
        : new TupleVector(vector.size, new Vector[0], null, vector.nulls);
  }

  /** Brings every bag into memory; read a column that may hold huge ones row by row. */
  public static BagVector asBags(Vector vector) {
    if (inColumns(vector, Bag.class) instanceof BagVector bags) {
      return bags;
    }
    int[] zeros = new int[vector.size];
    return new BagVector(vector.size, new NullVector(0), zeros, zeros, vector.nulls);
  }

  /** Casts a value, or fails with a message that shows it. */
  public static <T> T expect(Class<T> wanted, Object value) {
    if (wanted.isInstance(value)) {
      return wanted.cast(value);
    }
    throw new SquabException(
        "expected a %s, but found the %s %s"
            .formatted(
                wanted.getSimpleName(),
                value.getClass().getSimpleName(),
                SquabException.quote(value)));
  }

  private static Vector inColumns(Vector vector, Class<?> wanted) {
    if (wanted == Tuple.class ? vector instanceof TupleVector : vector instanceof BagVector) {
      return vector;
    }
    VectorBuilder builder = new VectorBuilder(vector.size);
    for (int row = 0; row < vector.size; row++) {
      Object value = vector.get(row);
      if (value != null && expect(wanted, value) instanceof Bag bag) {
        Copies.appendBag(bag, builder);
      } else {
        builder.append(value);
      }
    }
    return builder.build();
  }
}
