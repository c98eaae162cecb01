package dev.squab.flow;

import java.io.Serializable;

/** Makes any number of rows from one. */
@FunctionalInterface
public interface Generator extends Serializable {
  /** Emits the new fields of each row that this one gives. */
  void generate(Row row, Emitter out) throws Exception;
}
