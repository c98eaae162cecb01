package dev.squab.flow;

import java.io.Serializable;

/** Makes any number of rows from those of one group. */
@FunctionalInterface
public interface GroupFunction extends Serializable {
  /**
   * Emits the new fields of each row that the group gives.
   *
   * @param rows can be read many times during the call; a large group streams from disk
   */
  void apply(Row key, Iterable<Row> rows, Emitter out) throws Exception;
}
