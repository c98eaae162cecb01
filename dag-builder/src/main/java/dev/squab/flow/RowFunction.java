package dev.squab.flow;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Computes a value from a row. Like every function of a flow it is serialized, and each task calls
 * its own copy from one thread.
 *
 * @param <T> the class of the value
 */
@FunctionalInterface
public interface RowFunction<T> extends Serializable {
  /** The value, which may be null. */
  @Nullable T apply(Row row) throws Exception;
}
