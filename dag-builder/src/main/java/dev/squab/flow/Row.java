package dev.squab.flow;

import dev.squab.task.SquabException;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable row, which a function may keep. Asking for a field that it lacks, or as the wrong
 * type, fails the flow even where there is a trap.
 */
public final class Row implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Fields fields;
  private final Tuple values;

  Row(Fields fields, Tuple values) {
    this.fields = fields;
    this.values = values;
  }

  /** A row for {@link Input#rows}, or for testing a function. */
  public static Row of(Fields fields, @Nullable Object... values) {
    return new Row(fields, Tuple.of(fields.fit(values)));
  }

  /** A row of a batch's first columns. */
  static Row read(Fields fields, Batch batch, int row) {
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = batch.column(i).get(row);
    }
    return new Row(fields, Tuple.of(values));
  }

  /** The names and types of its values. */
  public Fields fields() {
    return fields;
  }

  /** Whether a field is null. */
  public boolean isNull(String field) {
    return values.get(fields.index(field)) == null;
  }

  /** A field of any type, or null. */
  public <T> @Nullable T get(String field, Class<T> type) {
    Object value = values.get(fields.index(field));
    if (value != null && !type.isInstance(value)) {
      throw Caller.mistake(
          "the field %s is not of type %s; the fields are %s"
              .formatted(SquabException.quote(field), type.getSimpleName(), fields));
    }
    return type.cast(value);
  }

  /** A string, or null. */
  public @Nullable String getString(String field) {
    return get(field, String.class);
  }

  /** An Integer field; a null there is a {@link NullPointerException}. */
  public int getInt(String field) {
    return require(field, Integer.class);
  }

  /** A Long or Integer field; a null there is a {@link NullPointerException}. */
  public long getLong(String field) {
    return values.get(fields.index(field)) instanceof Integer narrow
        ? narrow
        : require(field, Long.class);
  }

  /** Any number; a null there is a {@link NullPointerException}. */
  public double getDouble(String field) {
    return require(field, Number.class).doubleValue();
  }

  /** A Boolean field; a null there is a {@link NullPointerException}. */
  public boolean getBoolean(String field) {
    return require(field, Boolean.class);
  }

  /** The values, in the order of the fields. */
  public List<@Nullable Object> values() {
    List<@Nullable Object> list = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      list.add(values.get(i));
    }
    return Collections.unmodifiableList(list);
  }

  Tuple tuple() {
    return values;
  }

  private <T> T require(String field, Class<T> type) {
    T value = get(field, type);
    if (value == null) {
      throw new NullPointerException("the field " + SquabException.quote(field) + " is null");
    }
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Row row && fields.equals(row.fields) && values.equals(row.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return IntStream.range(0, fields.size())
        .mapToObj(i -> fields.schema().name(i) + "=" + values.get(i))
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
