package dev.squab.vector;

import dev.squab.type.ScalarType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector of whatever kind its values turn out to be. Values of one class are stored
 * unboxed, tuples, bags and maps by column; a mixture becomes an {@link ObjectVector}.
 */
public final class VectorBuilder extends ColumnArrays {
  private static final byte[] NO_BYTES = {};

  /** A tuple's fields, a bag's elements or a map's entries. */
  private VectorBuilder[] children = {};

  /** Takes the parts of one tuple, bag or map that is about to be boxed. */
  private @Nullable VectorBuilder stray;

  public VectorBuilder(int capacity) {
    this(capacity, NO_BYTES);
  }

  /** Slices of {@code shared} are not copied, so the vector lasts only as long as its content. */
  public VectorBuilder(int capacity, byte[] shared) {
    this(capacity, shared, null);
  }

  private VectorBuilder(int capacity, byte[] shared, @Nullable VectorBuilder parent) {
    super(capacity, shared, parent);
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
        children[i] = new VectorBuilder(capacity, shared, this);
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

  private BagVector buildSlices() {
    return new BagVector(size, children[0].build(), starts, lengths, nulls);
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
        children = new VectorBuilder[] {new VectorBuilder(capacity, shared, this)};
      }
      resize();
    }
    return kind == wanted;
  }
}
