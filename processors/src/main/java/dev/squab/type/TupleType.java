package dev.squab.type;

import org.jspecify.annotations.Nullable;

/**
 * The type of {@link dev.squab.value.Tuple} values.
 *
 * @param schema the expected fields, or null when tuples may have any width
 */
public record TupleType(@Nullable Schema schema) implements Type {
  public static final TupleType ANY = new TupleType(null);

  /** The type of one field: untyped where the schema is silent. */
  public Type fieldType(int index) {
    return schema != null && index < schema.size() ? schema.type(index) : ScalarType.UNTYPED;
  }

  @Override
  public String toString() {
    return schema == null ? "(..)" : "(" + schema + ")";
  }
}
