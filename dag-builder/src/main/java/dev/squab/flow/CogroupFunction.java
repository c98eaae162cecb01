package dev.squab.flow;

import java.io.Serializable;

/** Makes any number of rows from those that have one key in two pipes. */
@FunctionalInterface
public interface CogroupFunction extends Serializable {
  /** As {@link GroupFunction#apply}. One side may be empty. */
  void apply(Row key, Iterable<Row> left, Iterable<Row> right, Emitter out) throws Exception;
}
