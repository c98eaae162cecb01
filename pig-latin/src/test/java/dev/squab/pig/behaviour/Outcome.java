package dev.squab.pig.behaviour;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a script did. */
public sealed interface Outcome {
  /** The lines of each output, by its path below {@code $OUT}. */
  record Rows(SortedMap<String, List<String>> outputs) implements Outcome {
    public Rows normalize(Order order) {
      SortedMap<String, List<String>> normal = new TreeMap<>();
      outputs.forEach((name, rows) -> normal.put(name, order.normalize(rows)));
      return new Rows(normal);
    }
  }

  /** The messages of an error and of its causes. */
  record Failure(String message) implements Outcome {}
}
