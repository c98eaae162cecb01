package dev.squab.pig.bridge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.DefaultAbstractBag;
import org.apache.pig.data.Tuple;

/** A read-only bag that makes its tuples as they are read, so it may be larger than the heap. */
final class StreamedBag extends DefaultAbstractBag {
  private static final long serialVersionUID = 1L;

  private transient Iterable<Tuple> tuples;

  StreamedBag(Iterable<Tuple> tuples, long size) {
    this.tuples = tuples;
    mContents = new ArrayList<>();
    mSize = size;
  }

  @Override
  public Iterator<Tuple> iterator() {
    return tuples.iterator();
  }

  @Override
  public boolean isSorted() {
    return false;
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public long spill() {
    return 0;
  }

  @Override
  public void add(Tuple tuple) {
    throw new UnsupportedOperationException(
        "this bag of " + mSize + " tuples is too large to change: copy it to a new bag");
  }

  /** Functions clear an argument that they are done with, to free its memory. */
  @Override
  public void clear() {
    tuples = List.of();
    mSize = 0;
  }
}
