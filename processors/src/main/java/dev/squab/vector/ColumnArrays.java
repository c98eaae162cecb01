package dev.squab.vector;

import dev.squab.type.ScalarType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arrays behind a {@link VectorBuilder}, and how they grow. It is a superclass so that
 * appending follows no pointer.
 */
abstract sealed class ColumnArrays permits VectorBuilder {
  /** What is held, when it is not values of one {@link ScalarType} or {@link MapOrder}. */
  enum Shape {
    NOTHING,
    TUPLES,
    BAGS,
    OBJECTS
  }

  private static final int LARGEST_FORECAST = 1 << 15;
  private static final long[] NO_LONGS = {};
  private static final double[] NO_DOUBLES = {};
  private static final int[] NO_INTS = {};
  private static final Object[] NO_OBJECTS = {};

  Enum<?> kind = Shape.NOTHING;
  int size;
  int capacity;
  boolean @Nullable [] nulls;
  long[] longs = NO_LONGS;
  double[] doubles = NO_DOUBLES;
  @Nullable Object[] objects = NO_OBJECTS;
  int[] starts = NO_INTS;
  int[] lengths = NO_INTS;
  byte[] data;
  private int dataSize;
  final byte[] shared;
  private final @Nullable ColumnArrays parent;

  ColumnArrays(int capacity, byte[] shared, @Nullable ColumnArrays parent) {
    this.parent = parent;
    this.capacity = Math.max(capacity, 1);
    this.shared = shared;
    this.data = shared;
    this.dataSize = shared.length;
  }

  boolean holdsSlices() {
    return kind == Shape.BAGS || kind instanceof MapOrder;
  }

  Vector buildScalars(ScalarType type) {
    return switch (type) {
      case FLOAT, DOUBLE -> new DoubleVector(type, size, doubles, nulls);
      case STRING, UNTYPED -> new BytesVector(type, size, data, starts, lengths, nulls);
      default -> new LongVector(type, size, longs, nulls);
    };
  }

  int copy(byte[] source, int start, int length) {
    if (length > data.length - dataSize) {
      long wanted = Math.max(2L * dataSize + length, 8L * capacity);
      data = Arrays.copyOf(data, (int) Math.min(wanted, Integer.MAX_VALUE - 8));
    }
    System.arraycopy(source, start, data, dataSize, length);
    dataSize += length;
    return dataSize - length;
  }

  void reserve() {
    if (size == capacity) {
      capacity = Math.max(2 * capacity, forecast());
      resize();
    }
  }

  /** The rows that there will be if the parent's later rows are like those so far. */
  private int forecast() {
    return parent == null
        ? 0
        : (int)
            Math.min(LARGEST_FORECAST, (size + size / 8L) * parent.capacity / (parent.size + 1));
  }

  void resize() {
    if (nulls != null && nulls.length < capacity) {
      nulls = Arrays.copyOf(nulls, capacity);
    }
    if (kind == ScalarType.STRING || kind == ScalarType.UNTYPED || holdsSlices()) {
      starts = Arrays.copyOf(starts, capacity);
      lengths = Arrays.copyOf(lengths, capacity);
    } else if (kind == ScalarType.FLOAT || kind == ScalarType.DOUBLE) {
      doubles = Arrays.copyOf(doubles, capacity);
    } else if (kind instanceof ScalarType) {
      longs = Arrays.copyOf(longs, capacity);
    } else if (kind == Shape.TUPLES) {
      lengths = Arrays.copyOf(lengths, capacity);
    } else if (kind == Shape.OBJECTS) {
      objects = Arrays.copyOf(objects, capacity);
    }
  }
}
