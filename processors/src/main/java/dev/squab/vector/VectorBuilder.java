package dev.squab.vector;

import dev.squab.type.ScalarType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector of whatever kind its values turn out to be. Values of one class are stored
 * unboxed, tuples, bags and maps by column; a mixture becomes an {@link ObjectVector}.
 */
public final class VectorBuilder {
  /**
   * What the builder holds, when it is not values of one {@link ScalarType} or {@link MapOrder}.
   */
  private enum Shape {
    NOTHING,
    TUPLES,
    BAGS,
    OBJECTS
  }

  private static final long[] NO_LONGS = {};
  private static final double[] NO_DOUBLES = {};
  private static final int[] NO_INTS = {};
  private static final Object[] NO_OBJECTS = {};
  private static final byte[] NO_BYTES = {};

  private Enum<?> kind = Shape.NOTHING;
  private int size;
  private int capacity;
  private boolean @Nullable [] nulls;
  private long[] longs = NO_LONGS;
  private double[] doubles = NO_DOUBLES;
  private @Nullable Object[] objects = NO_OBJECTS;
  private int[] starts = NO_INTS;
  private int[] lengths = NO_INTS;
  private byte[] data;
  private int dataSize;
  private final byte[] shared;

  /** A tuple's fields, a bag's elements or a map's entries. */
  private VectorBuilder[] children = {};

  /** Takes the parts of one tuple, bag or map that is about to be boxed. */
  private @Nullable VectorBuilder stray;

  public VectorBuilder(int capacity) {
    this(capacity, NO_BYTES);
  }

  /** Slices of {@code shared} are not copied, so the vector lasts only as long as its content. */
  public VectorBuilder(int capacity, byte[] shared) {
    this.capacity = Math.max(capacity, 1);
    this.shared = shared;
    this.data = shared;
    this.dataSize = shared.length;
  }

  public int size() {
    return size;
  }

  public void appendNull() {
    reserve();
    if (nulls == null) {
      nulls = new boolean[capacity];
    }
    nulls[size++] = true;
  }

  /** Appends a boolean (0 or 1), an int or a long. */
  public void appendLong(ScalarType type, long value) {
    if (accepts(type)) {
      longs[size++] = value;
    } else {
      box(new LongVector(type, 1, new long[] {value}, null));
    }
  }

  /** Appends a float or a double. */
  public void appendDouble(ScalarType type, double value) {
    if (accepts(type)) {
      doubles[size++] = value;
    } else {
      box(new DoubleVector(type, 1, new double[] {value}, null));
    }
  }

  /** Appends a string in valid UTF-8, or untyped bytes. */
  public void appendBytes(ScalarType type, byte[] source, int start, int length) {
    if (accepts(type)) {
      starts[size] = source == shared ? start : copy(source, start, length);
      lengths[size++] = length;
    } else {
      box(new BytesVector(type, 1, source, new int[] {start}, new int[] {length}, null));
    }
  }

  /**
   * Starts a tuple: append one value to each of the first {@code width} builders, then call {@link
   * #endTuple}.
   */
  public VectorBuilder[] beginTuple(int width) {
    if (!accepts(Shape.TUPLES)) {
      stray = new VectorBuilder(1);
      return stray.beginTuple(width);
    }
    if (width > children.length) {
      int known = children.length;
      children = Arrays.copyOf(children, width);
      for (int i = known; i < width; i++) {
        children[i] = new VectorBuilder(capacity, shared);
      }
    }
    for (int i = 0; i < width; i++) {
      children[i].padTo(size);
    }
    lengths[size] = width;
    return children;
  }

  public void endTuple() {
    if (stray == null) {
      size++;
    } else {
      stray.endTuple();
      boxStray(stray);
    }
  }

  /** Starts a bag: append its tuples to the returned builder, then call {@link #endBag}. */
  public VectorBuilder beginBag() {
    return beginSlice(Shape.BAGS);
  }

  public void endBag() {
    if (stray == null) {
      lengths[size] = children[0].size - starts[size];
      size++;
    } else {
      stray.endBag();
      boxStray(stray);
    }
  }

  /**
   * Starts a map: append a tuple of a string and a value for each entry to the returned builder,
   * then call {@link #endMap}.
   */
  public VectorBuilder beginMap(MapOrder order) {
    return beginSlice(order);
  }

  public void endMap() {
    endBag();
  }

  /** Appends a copy of another vector's row. */
  public void append(Vector source, int row) {
    Copies.appendRow(source, row, this);
  }

  /** Appends a value of any class. Maps, and bags that are not in memory, are not copied. */
  public void append(@Nullable Object value) {
    if (value == null) {
      appendNull();
    } else if (kind == Shape.OBJECTS || !Copies.appendUnboxed(value, this)) {
      appendObject(value);
    }
  }

  /** The values so far. A builder makes one vector. */
  public Vector build() {
    if (kind instanceof ScalarType type) {
      return buildScalars(type);
    } else if (kind instanceof MapOrder order) {
      return new EntryVector(buildSlices(), order);
    }
    return switch ((Shape) kind) {
      case NOTHING -> new NullVector(size);
      case OBJECTS -> new ObjectVector(size, objects);
      case BAGS -> buildSlices();
      case TUPLES -> buildTuples();
    };
  }

  private VectorBuilder beginSlice(Enum<?> wanted) {
    if (!accepts(wanted)) {
      stray = new VectorBuilder(1);
      return stray.beginSlice(wanted);
    }
    starts[size] = children[0].size;
    return children[0];
  }

  private boolean holdsSlices() {
    return kind == Shape.BAGS || kind instanceof MapOrder;
  }

  private BagVector buildSlices() {
    return new BagVector(size, children[0].build(), starts, lengths, nulls);
  }

  private Vector buildScalars(ScalarType type) {
    return switch (type) {
      case FLOAT, DOUBLE -> new DoubleVector(type, size, doubles, nulls);
      case STRING, UNTYPED -> new BytesVector(type, size, data, starts, lengths, nulls);
      default -> new LongVector(type, size, longs, nulls);
    };
  }

  private Vector buildTuples() {
    Vector[] fields = new Vector[children.length];
    for (int i = 0; i < fields.length; i++) {
      children[i].padTo(size);
      fields[i] = children[i].build();
    }
    boolean ragged = false;
    for (int row = 0; row < size; row++) {
      ragged |= lengths[row] != fields.length && (nulls == null || !nulls[row]);
    }
    return new TupleVector(size, fields, ragged ? lengths : null, nulls);
  }

  private void padTo(int rows) {
    while (size < rows) {
      appendNull();
    }
  }

  private int copy(byte[] source, int start, int length) {
    if (length > data.length - dataSize) {
      long wanted = Math.max(2L * dataSize + length, 8L * capacity);
      data = Arrays.copyOf(data, (int) Math.min(wanted, Integer.MAX_VALUE - 8));
    }
    System.arraycopy(source, start, data, dataSize, length);
    dataSize += length;
    return dataSize - length;
  }

  private void boxStray(VectorBuilder finished) {
    stray = null;
    box(finished.build());
  }

  private void box(Vector single) {
    appendObject(single.get(0));
  }

  private void appendObject(@Nullable Object value) {
    if (!accepts(Shape.OBJECTS)) {
      Vector earlier = build();
      objects = new Object[capacity];
      for (int row = 0; row < size; row++) {
        objects[row] = earlier.get(row);
      }
      kind = Shape.OBJECTS;
    }
    objects[size++] = value;
  }

  /** Makes room for a row, and tells whether a value of this kind can be stored as it is. */
  private boolean accepts(Enum<?> wanted) {
    return (kind == wanted && size < capacity) || adopt(wanted);
  }

  private boolean adopt(Enum<?> wanted) {
    reserve();
    if (kind == Shape.NOTHING) {
      kind = wanted;
      if (holdsSlices()) {
        children = new VectorBuilder[] {new VectorBuilder(capacity, shared)};
      }
      resize();
    }
    return kind == wanted;
  }

  private void reserve() {
    if (size == capacity) {
      capacity *= 2;
      resize();
    }
  }

  private void resize() {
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
