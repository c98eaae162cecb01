package dev.squab.pig.bridge;

import dev.squab.type.ScalarType;
import dev.squab.value.ListBag;
import dev.squab.vector.LongVector;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * The tuples of a bag, which become Pig's objects when the first is asked for. Functions often only
 * count a bag, or pass it over, when it is inside a map.
 */
abstract class LazyTuples extends AbstractList<Tuple> implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1L;

  private @Nullable List<Tuple> converted;

  static LazyTuples of(ListBag bag) {
    return new OfValues(bag);
  }

  /** A tuple for each of some ints or longs, none of them null. They are copied. */
  static LazyTuples of(LongVector numbers, int start, int length) {
    return new OfNumbers(
        Arrays.copyOfRange(numbers.values(), start, start + length),
        numbers.type() == ScalarType.INT);
  }

  abstract int sourceSize();

  abstract void convertInto(List<Tuple> tuples);

  @Override
  public int size() {
    return converted == null ? sourceSize() : converted.size();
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
      converted = new ArrayList<>(sourceSize());
      convertInto(converted);
    }
    return converted;
  }

  private static final class OfValues extends LazyTuples {
    private static final long serialVersionUID = 1L;

    private final ListBag bag;

    OfValues(ListBag bag) {
      this.bag = bag;
    }

    @Override
    int sourceSize() {
      return bag.tuples().size();
    }

    @Override
    void convertInto(List<Tuple> tuples) {
      for (Object tuple : bag) {
        tuples.add((Tuple) PigValues.toPig(tuple));
      }
    }
  }

  private static final class OfNumbers extends LazyTuples {
    private static final long serialVersionUID = 1L;

    private final long[] numbers;
    private final boolean ints;

    OfNumbers(long[] numbers, boolean ints) {
      this.numbers = numbers;
      this.ints = ints;
    }

    @Override
    int sourceSize() {
      return numbers.length;
    }

    @Override
    void convertInto(List<Tuple> tuples) {
      for (long number : numbers) {
        tuples.add(ints ? PigValues.tupleOf((int) number) : PigValues.tupleOf(number));
      }
    }
  }
}
