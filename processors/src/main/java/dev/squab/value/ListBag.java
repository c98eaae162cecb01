package dev.squab.value;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;

/** A bag in memory. Nobody changes the list once it is wrapped. */
public record ListBag(List<Tuple> tuples) implements Bag, Serializable {
  public static ListBag of(Tuple... tuples) {
    return new ListBag(Arrays.asList(tuples));
  }

  @Override
  public long size() {
    return tuples.size();
  }

  @Override
  public Iterator<Tuple> iterator() {
    return tuples.iterator();
  }

  @Override
  public String toString() {
    return tuples.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}"));
  }
}
