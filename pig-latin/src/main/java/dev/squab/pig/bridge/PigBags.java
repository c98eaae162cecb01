package dev.squab.pig.bridge;

import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.ListBag;
import dev.squab.vector.BagVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Hands bags to functions: as copies that they may change, or as streams if those would not fit.
 */
final class PigBags {
  /** The most heap that a copy may take. */
  private static final long LARGEST_COPY = Runtime.getRuntime().maxMemory() / 10;

  /** Up to this length, a bag that is in memory already is copied without being weighed. */
  private static final int SHORT = 1024;

  private static final int WEIGHED_TUPLES = 16;

  private PigBags() {}

  static DataBag of(BagVector bags, int row) {
    int length = bags.lengths()[row];
    int start = bags.starts()[row];
    if (length > SHORT && !fits(elements(bags, row), length)) {
      return new StreamedBag(() -> elements(bags, row), length);
    }
    LongVector numbers = soleNumbers(bags.elements());
    if (numbers != null) {
      return LoadedBag.of(LazyTuples.of(numbers, start, length));
    }
    List<Tuple> tuples = new ArrayList<>(length);
    for (int element = start; element < start + length; element++) {
      tuples.add((Tuple) PigValues.toPig(bags.elements(), element));
    }
    return LoadedBag.of(tuples);
  }

  static DataBag of(Bag bag) {
    if (bag instanceof ListBag list
        && (list.size() <= SHORT || fits(elements(list), list.size()))) {
      return LoadedBag.of(LazyTuples.of(list));
    }
    return fits(elements(bag), bag.size())
        ? LoadedBag.of(elements(bag), (int) bag.size())
        : new StreamedBag(() -> elements(bag), bag.size());
  }

  /** The tuples of a row that holds a bag, converted as they are asked for. */
  static Iterator<Tuple> elements(Vector bags, int row) {
    if (!(bags instanceof BagVector slices)) {
      return elements(Vectors.expect(Bag.class, Objects.requireNonNull(bags.get(row))));
    }
    return new Iterator<>() {
      private int next = slices.starts()[row];
      private final int end = next + slices.lengths()[row];

      @Override
      public boolean hasNext() {
        return next < end;
      }

      @Override
      public @Nullable Tuple next() {
        if (next == end) {
          throw new NoSuchElementException();
        }
        return (Tuple) PigValues.toPig(slices.elements(), next++);
      }
    };
  }

  private static Iterator<Tuple> elements(Bag bag) {
    Iterator<?> tuples = bag.iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return tuples.hasNext();
      }

      @Override
      public @Nullable Tuple next() {
        return (Tuple) PigValues.toPig(tuples.next());
      }
    };
  }

  /** The field of tuples that each hold an int or a long and no more, or else null. */
  private static @Nullable LongVector soleNumbers(Vector elements) {
    return elements instanceof TupleVector tuples
            && tuples.fieldCount() == 1
            && tuples.field(0) instanceof LongVector numbers
            && numbers.nulls() == null
            && numbers.type() != ScalarType.BOOLEAN
        ? numbers
        : null;
  }

  /** Judges a bag by its first tuples. */
  private static boolean fits(Iterator<Tuple> tuples, long length) {
    long bytes = 0;
    int weighed = 0;
    for (; weighed < WEIGHED_TUPLES && tuples.hasNext(); weighed++) {
      bytes += Long.BYTES + SizeUtil.getPigObjMemSize(tuples.next());
    }
    return weighed == 0 || length <= LARGEST_COPY / (bytes / weighed);
  }
}
