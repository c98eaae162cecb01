package dev.squab.vector;

import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import org.jspecify.annotations.Nullable;

/** Bags, as slices of one vector of tuples. Slices may overlap or leave gaps; a null's is empty. */
public final class BagVector extends Vector {
  private final Vector elements;
  private final int[] starts;
  private final int[] lengths;

  public BagVector(
      int size, Vector elements, int[] starts, int[] lengths, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.elements = elements;
    this.starts = starts;
    this.lengths = lengths;
  }

  public Vector elements() {
    return elements;
  }

  public int[] starts() {
    return starts;
  }

  public int[] lengths() {
    return lengths;
  }

  /** The same slices of other elements. */
  public BagVector withElements(Vector others) {
    return new BagVector(size, others, starts, lengths, nulls);
  }

  @Override
  Object value(int row) {
    Tuple[] tuples = new Tuple[lengths[row]];
    for (int i = 0; i < tuples.length; i++) {
      tuples[i] = (Tuple) elements.get(starts[row] + i);
    }
    return ListBag.of(tuples);
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    return new BagVector(
        count, elements, gather(starts, rows, count), gather(lengths, rows, count), takenNulls);
  }
}
