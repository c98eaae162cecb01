package dev.squab.flow;

import java.io.Serializable;

/**
 * Combines two values into one. Values come in any order and grouping.
 *
 * @param <T> the class of the values
 */
@FunctionalInterface
public interface Reducer<T> extends Serializable {
  /** Neither the arguments nor the result are null. */
  T reduce(T left, T right);
}
