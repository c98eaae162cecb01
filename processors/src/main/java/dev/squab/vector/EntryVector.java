package dev.squab.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whole maps, as slices of a vector of keys and a vector of values. The entries are kept as they
 * were read, so their order is not yet the map's, and of a repeated key the last counts.
 */
public final class EntryVector extends Vector {
  /** Makes an object of a row of a vector. */
  @FunctionalInterface
  public interface Boxer {
    @Nullable Object box(Vector values, int row);
  }

  private final BagVector slices;
  private final Vector readValues;
  private final MapOrder order;
  private final MapKeys readKeys;
  private @Nullable BagVector ordered;

  /** Each bag has a tuple for each entry: a string that is not null, and a value. */
  public EntryVector(BagVector entries, MapOrder order) {
    this(entries, order, order == MapOrder.LISTED ? entries : null);
  }

  private EntryVector(BagVector entries, MapOrder order, @Nullable BagVector ordered) {
    super(entries.size, entries.nulls);
    TupleVector pairs = Vectors.asTuples(entries.elements());
    this.slices = entries;
    this.readKeys = new MapKeys(Vectors.asBytes(pairs.field(0)));
    this.readValues = pairs.field(1);
    this.order = order;
    this.ordered = ordered;
  }

  /**
   * Each map as a bag of (key, value), in the map's order and with no key twice. The entries of
   * rows that {@link #take} left out are not among the elements.
   */
  public BagVector entries() {
    if (ordered == null) {
      ordered = putInOrder();
    }
    return ordered;
  }

  /** The keys that the slices of {@link #entries} refer to. */
  public Vector keys() {
    return Vectors.asTuples(entries().elements()).field(0);
  }

  /** The values that the slices of {@link #entries} refer to. */
  public Vector values() {
    return Vectors.asTuples(entries().elements()).field(1);
  }

  /** A new map for a row that is not null. */
  public Map<String, @Nullable Object> toMap(int row, Boxer boxer) {
    int start = slices.starts()[row];
    int length = slices.lengths()[row];
    Map<String, @Nullable Object> map = order.newMap(length);
    for (int place = 0; place < length; place++) {
      map.put(readKeys.string(start + place, place), boxer.box(readValues, start + place));
    }
    return map;
  }

  /** Each map's value for a key. */
  public Vector lookUp(String key) {
    byte[] encoded = key.getBytes(UTF_8);
    int[] found = new int[size];
    boolean allFound = true;
    for (int row = 0; row < size; row++) {
      found[row] =
          repeats(row)
              ? found[row - 1]
              : readKeys.findLast(encoded, slices.starts()[row], slices.lengths()[row]);
      allFound &= found[row] >= 0;
    }
    if (allFound) {
      return readValues.take(found, size);
    }
    VectorBuilder some = new VectorBuilder(size);
    for (int entry : found) {
      if (entry < 0) {
        some.appendNull();
      } else {
        some.append(readValues, entry);
      }
    }
    return some.build();
  }

  /** Appends a copy of a row that is not null. */
  void copy(int row, VectorBuilder target) {
    Copies.appendElements(slices, row, target.beginMap(order));
    target.endMap();
  }

  @Override
  Object value(int row) {
    return toMap(row, Vector::get);
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    return new EntryVector((BagVector) slices.gather(rows, count, takenNulls), order, null);
  }

  /**
   * Whether a row is the very map of the row before, as beside a flattened bag. It may be large.
   */
  private boolean repeats(int row) {
    return row > 0
        && slices.starts()[row] == slices.starts()[row - 1]
        && slices.lengths()[row] == slices.lengths()[row - 1];
  }

  private BagVector putInOrder() {
    int total = 0;
    for (int row = 0; row < size; row++) {
      total = Math.addExact(total, repeats(row) ? 0 : slices.lengths()[row]);
    }
    KeyOrderer orderer = new KeyOrderer(readKeys.vector(), order);
    int[] entries = new int[total];
    int[] starts = new int[size];
    int[] lengths = new int[size];
    int start = 0;
    int end = 0;
    for (int row = 0; row < size; row++) {
      if (!repeats(row)) {
        start = end;
        end = orderer.write(slices.starts()[row], slices.lengths()[row], entries, start);
      }
      starts[row] = start;
      lengths[row] = end - start;
    }
    Vector pairs =
        TupleVector.of(readKeys.vector().take(entries, end), readValues.take(entries, end));
    return new BagVector(size, pairs, starts, lengths, nulls);
  }
}
