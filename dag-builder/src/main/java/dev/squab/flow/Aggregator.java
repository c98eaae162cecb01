package dev.squab.flow;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Sums up a group's rows, in any order, through states that can be merged. Each task aggregates the
 * rows that it reads, so only states cross the network.
 *
 * @param <S> the state, which is never null; methods may change one and return it
 * @param <R> the result
 */
public interface Aggregator<S extends Serializable, R> extends Serializable {
  /** The state of no rows. */
  S start();

  /** The state after one more row. */
  S add(S state, Row row);

  /** The state of both states' rows. */
  S merge(S left, S right);

  /** The result, which may be null. */
  @Nullable R finish(S state);
}
