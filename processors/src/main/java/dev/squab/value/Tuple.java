package dev.squab.value;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of values, any of which may be null. */
public final class Tuple implements Serializable {
  private static final long serialVersionUID = 1L;

  private final @Nullable Object[] fields;

  private Tuple(@Nullable Object[] fields) {
    this.fields = fields;
  }

  /** Wraps the array, which nobody may change afterwards. */
  public static Tuple of(@Nullable Object... fields) {
    return new Tuple(fields);
  }

  public int size() {
    return fields.length;
  }

  /** Returns a field, or null past the last one. */
  public @Nullable Object get(int index) {
    return index < fields.length ? fields[index] : null;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Tuple tuple && Arrays.equals(fields, tuple.fields);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(fields);
  }

  @Override
  public String toString() {
    return Arrays.stream(fields)
        .map(field -> Objects.toString(field, ""))
        .collect(Collectors.joining(",", "(", ")"));
  }
}
