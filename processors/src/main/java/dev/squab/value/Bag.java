package dev.squab.value;

/**
 * An immutable sequence of tuples, which can be read many times. A bag that is not a {@link
 * ListBag} may be larger than memory, so read it as a stream; it lasts as long as its batch.
 */
public interface Bag extends Iterable<Tuple> {
  long size();
}
