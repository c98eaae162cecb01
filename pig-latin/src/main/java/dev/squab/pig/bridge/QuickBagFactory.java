package dev.squab.pig.bridge;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.DistinctDataBag;
import org.apache.pig.data.LimitedSortedDataBag;
import org.apache.pig.data.SortedDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Makes Pig's own bags, but ones that weigh themselves only each time that they have doubled. Pig's
 * walk their tuples at every add until they hold 100 KB, so filling one takes quadratic time.
 */
public final class QuickBagFactory extends BagFactory {
  private static final int SMALLEST_WEIGHED = 16;

  @Override
  public DataBag newDefaultBag() {
    return new Plain();
  }

  @Override
  public DataBag newDefaultBag(List<Tuple> tuples) {
    return new Plain(tuples);
  }

  @Override
  public DataBag newLimitedSortedBag(@Nullable Comparator<Tuple> order, long limit) {
    return new LimitedSortedDataBag(order, limit);
  }

  @Override
  public DataBag newSortedBag(@Nullable Comparator<Tuple> order) {
    return new Sorted(order);
  }

  @Override
  public DataBag newDistinctBag() {
    return new Distinct();
  }

  @Override
  public DataBag newDistinctBag(@Nullable Set<Tuple> tuples) {
    return tuples == null ? new Distinct() : new DistinctDataBag(tuples);
  }

  /**
   * The tuples of a bag that a function is done with. A small one's are read without the lock that
   * its iterator takes for each: it was never weighed, so no other thread will spill it.
   */
  static Iterable<Tuple> tuplesOf(DataBag bag) {
    return bag instanceof Plain plain ? plain.tuples() : bag;
  }

  private static boolean isDue(long size, long weighedSize) {
    return size >= SMALLEST_WEIGHED && size >= 2 * weighedSize;
  }

  private static final class Plain extends DefaultDataBag {
    private static final long serialVersionUID = 1L;

    private long weighedSize;

    Plain() {}

    Plain(List<Tuple> tuples) {
      super(tuples);
    }

    Iterable<Tuple> tuples() {
      if (weighedSize > 0 || mSpillFiles != null) {
        return this;
      }
      for (Tuple tuple : mContents) {
        if (tuple == null) {
          return this; // Whose iterator ends there.
        }
      }
      return mContents;
    }

    @Override
    protected void markSpillableIfNecessary() {
      if (isDue(mSize, weighedSize)) {
        weighedSize = mSize;
        super.markSpillableIfNecessary();
      }
    }
  }

  private static final class Sorted extends SortedDataBag {
    private static final long serialVersionUID = 1L;

    private long weighedSize;

    Sorted(@Nullable Comparator<Tuple> order) {
      super(order);
    }

    @Override
    protected void markSpillableIfNecessary() {
      if (isDue(mSize, weighedSize)) {
        weighedSize = mSize;
        super.markSpillableIfNecessary();
      }
    }
  }

  private static final class Distinct extends DistinctDataBag {
    private static final long serialVersionUID = 1L;

    private long weighedSize;

    @Override
    protected void markSpillableIfNecessary() {
      if (isDue(mSize, weighedSize)) {
        weighedSize = mSize;
        super.markSpillableIfNecessary();
      }
    }
  }
}
