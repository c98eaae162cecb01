package dev.squab.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector of whatever kind its values turn out to be. Values of one class are stored
 * unboxed, tuples and bags by column; a mixture becomes an {@link ObjectVector}.
 */
public final class VectorBuilder {
  /** What the builder holds, when it is not values of one {@link ScalarType}. */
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

  /** A tuple's fields, or a bag's elements. */
  private VectorBuilder[] children = {};

  /** Takes the parts of one tuple or bag that is about to be boxed. */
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
    if (!accepts(Shape.BAGS)) {
      stray = new VectorBuilder(1);
      return stray.beginBag();
    }
    starts[size] = children[0].size;
    return children[0];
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

  /** Appends a copy of another vector's row. */
  public void append(Vector source, int row) {
    if (source.isNull(row)) {
      appendNull();
    } else if (source instanceof BytesVector bytes) {
      appendBytes(bytes.type(), bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    } else if (source instanceof LongVector values) {
      appendLong(values.type(), values.values()[row]);
    } else if (source instanceof DoubleVector values) {
      appendDouble(values.type(), values.values()[row]);
    } else if (source instanceof TupleVector tuples) {
      VectorBuilder[] fields = beginTuple(tuples.width(row));
      for (int i = 0; i < tuples.width(row); i++) {
        fields[i].append(tuples.field(i), row);
      }
      endTuple();
    } else if (source instanceof BagVector bags) {
      VectorBuilder elements = beginBag();
      for (int i = 0; i < bags.lengths()[row]; i++) {
        elements.append(bags.elements(), bags.starts()[row] + i);
      }
      endBag();
    } else {
      append(source.get(row));
    }
  }

  /** Appends a value of any class. Maps, and bags that are not in memory, are not copied. */
  public void append(@Nullable Object value) {
    if (value == null) {
      appendNull();
    } else if (kind == Shape.OBJECTS) {
      appendObject(value);
    } else if (value instanceof String text) {
      byte[] encoded = text.getBytes(UTF_8);
      appendBytes(ScalarType.STRING, encoded, 0, encoded.length);
    } else if (value instanceof Bytes bytes) {
      appendBytes(ScalarType.UNTYPED, bytes.array(), 0, bytes.array().length);
    } else if (value instanceof Integer number) {
      appendLong(ScalarType.INT, number);
    } else if (value instanceof Long number) {
      appendLong(ScalarType.LONG, number);
    } else if (value instanceof Double number) {
      appendDouble(ScalarType.DOUBLE, number);
    } else if (value instanceof Float number) {
      appendDouble(ScalarType.FLOAT, number);
    } else if (value instanceof Boolean flag) {
      appendLong(ScalarType.BOOLEAN, flag ? 1 : 0);
    } else if (value instanceof Tuple tuple) {
      VectorBuilder[] fields = beginTuple(tuple.size());
      for (int i = 0; i < tuple.size(); i++) {
        fields[i].append(tuple.get(i));
      }
      endTuple();
    } else if (value instanceof ListBag bag) {
      appendElements(bag);
    } else {
      appendObject(value);
    }
  }

  /** The values so far. A builder makes one vector. */
  public Vector build() {
    if (kind instanceof ScalarType type) {
      return buildScalars(type);
    }
    return switch ((Shape) kind) {
      case NOTHING -> new NullVector(size);
      case OBJECTS -> new ObjectVector(size, objects);
      case BAGS -> new BagVector(size, children[0].build(), starts, lengths, nulls);
      case TUPLES -> buildTuples();
    };
  }

  void appendElements(Bag bag) {
    VectorBuilder elements = beginBag();
    for (Tuple tuple : bag) {
      elements.append(tuple);
    }
    endBag();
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
      if (wanted == Shape.BAGS) {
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
    if (kind == ScalarType.STRING || kind == ScalarType.UNTYPED || kind == Shape.BAGS) {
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
