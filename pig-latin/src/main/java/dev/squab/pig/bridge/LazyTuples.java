package dev.squab.pig.bridge;

import dev.squab.value.ListBag;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * The tuples of an immutable bag, which become Pig's objects when the first is asked for. Functions
 * often only count a bag, or pass it over, when it is inside a map.
 */
final class LazyTuples extends AbstractList<Tuple> implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1L;

  private final ListBag source;
  private @Nullable List<Tuple> converted;

  LazyTuples(ListBag source) {
    this.source = source;
  }

  @Override
  public int size() {
    return converted == null ? source.tuples().size() : converted.size();
  }

  @Override
  public Tuple get(int index) {
    return converted().get(index);
  }

  @Override
  public boolean add(Tuple tuple) {
    return converted().add(tuple);
  }

  @Override
  public void clear() {
    converted = new ArrayList<>();
  }

  private List<Tuple> converted() {
    if (converted == null) {
      converted = new ArrayList<>(source.tuples().size());
      for (Object tuple : source) {
        converted.add((Tuple) PigValues.toPig(tuple));
      }
    }
    return converted;
  }
}
