package dev.squab.pig.bridge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A bag in memory that functions may change or keep. Unlike its superclass it does not weigh its
 * tuples as it is made, and takes no lock for each that is read.
 */
final class LoadedBag extends DefaultDataBag {
  private static final long serialVersionUID = 1L;
  private static final boolean FACTORY_REPLACED = Factories.usersMakeBags();

  private final List<Tuple> tuples;

  /** Set once the function adds to the bag, after which Pig may spill it from another thread. */
  private boolean grown;

  private LoadedBag(List<Tuple> tuples) {
    this.tuples = tuples;
    mContents = tuples;
    mSize = tuples.size();
  }

  /** A bag that owns the list. */
  static DataBag of(List<Tuple> tuples) {
    return FACTORY_REPLACED
        ? BagFactory.getInstance().newDefaultBag(tuples)
        : new LoadedBag(tuples);
  }

  /** A bag of the iterator's next tuples, up to a limit. */
  static DataBag of(Iterator<Tuple> source, int limit) {
    List<Tuple> tuples = new ArrayList<>(Math.min(limit, 256));
    while (tuples.size() < limit && source.hasNext()) {
      tuples.add(source.next());
    }
    return of(tuples);
  }

  @Override
  public void add(Tuple tuple) {
    grown = true;
    super.add(tuple);
  }

  @Override
  public long spill() {
    return grown ? super.spill() : 0;
  }

  @Override
  public Iterator<Tuple> iterator() {
    if (grown) {
      return super.iterator();
    }
    // As Pig's own, it gives null past the end and sees tuples that are added meanwhile.
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < tuples.size();
      }

      @Override
      public @Nullable Tuple next() {
        return hasNext() ? tuples.get(next++) : null;
      }

      @Override
      public void remove() {}
    };
  }
}
