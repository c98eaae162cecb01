package dev.squab.format.avro;

import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;

/**
 * Arrays of ints or longs. As an object, such as a map's value, one keeps its numbers unboxed:
 * three objects for each would cost more than the rest of the record, and many are only counted.
 */
final class NumberArrayDecoder extends ArrayDecoder {
  private static final long[] NONE = {};

  private final boolean ints;

  NumberArrayDecoder(RowDecoder items, boolean ints) {
    super(items);
    this.ints = ints;
  }

  @Override
  Object read(Cursor cursor) {
    long[] numbers = NONE;
    int size = 0;
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      if (size + count > numbers.length) {
        numbers = Arrays.copyOf(numbers, Math.max(size + count, 2 * size));
      }
      for (int end = size + count; size < end; size++) {
        numbers[size] = ints ? cursor.readInt() : cursor.readLong();
      }
    }
    return new ListBag(
        new Numbers(size == numbers.length ? numbers : Arrays.copyOf(numbers, size), ints));
  }

  private static final class Numbers extends AbstractList<Tuple>
      implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1L;

    private final long[] numbers;
    private final boolean ints;

    Numbers(long[] numbers, boolean ints) {
      this.numbers = numbers;
      this.ints = ints;
    }

    @Override
    public Tuple get(int index) {
      return ints ? Tuple.of((int) numbers[index]) : Tuple.of(numbers[index]);
    }

    @Override
    public int size() {
      return numbers.length;
    }
  }
}
