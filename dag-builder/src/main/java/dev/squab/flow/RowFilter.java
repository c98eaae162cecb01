package dev.squab.flow;

import java.io.Serializable;

/** Chooses rows. */
@FunctionalInterface
public interface RowFilter extends Serializable {
  /** Whether the row goes on. */
  boolean keeps(Row row) throws Exception;
}
