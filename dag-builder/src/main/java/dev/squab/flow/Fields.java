package dev.squab.flow;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names and types of a row's values, in order. No two have one name, and any may be null.
 *
 * <p>A field is a {@link String}, {@link Boolean}, {@link Integer}, {@link Long}, {@link Float},
 * {@link Double}, {@link java.math.BigInteger}, {@link java.math.BigDecimal} or {@link
 * java.time.ZonedDateTime}, to the millisecond. An input such as Avro may also give the nested
 * values of {@link dev.squab.value}.
 */
public final class Fields implements Serializable {
  /** No fields at all. */
  public static final Fields NONE = new Fields(Schema.of());

  private static final long serialVersionUID = 1L;

  private final Schema schema;
  private final HashMap<String, Integer> indexes = new HashMap<>();

  Fields(Schema schema) {
    this.schema = schema;
    for (String name : schema.names()) {
      if (indexes.putIfAbsent(name, indexes.size()) != null) {
        throw Caller.mistake(
            "two fields would be named %s; rename or drop one of %s"
                .formatted(SquabException.quote(name), this));
      }
    }
  }

  /** One field; {@link #and} adds more. */
  public static Fields of(String name, Class<?> type) {
    return NONE.and(name, type);
  }

  /** Fields that are all strings. */
  public static Fields strings(String... names) {
    return new Fields(
        new Schema(Stream.of(names).map(name -> new Field(name, ScalarType.STRING)).toList()));
  }

  /** These fields, and one more. */
  public Fields and(String name, Class<?> type) {
    return new Fields(schema.concat(Schema.of(new Field(name, Types.of(type)))));
  }

  /** The names, in order. */
  public List<String> names() {
    return schema.names();
  }

  /** The class of a field's values. */
  public Class<?> type(String name) {
    return Types.classOf(schema.type(index(name)));
  }

  Schema schema() {
    return schema;
  }

  int size() {
    return schema.size();
  }

  boolean has(String name) {
    return indexes.containsKey(name);
  }

  int index(String name) {
    Integer index = indexes.get(name);
    if (index == null) {
      throw Caller.mistake(
          "there is no field " + SquabException.quote(name) + "; the fields are " + this);
    }
    return index;
  }

  Column column(String name) {
    int index = index(name);
    return new Column(index, schema.type(index));
  }

  List<Expression> columns(List<String> names) {
    return names.stream().<Expression>map(this::column).toList();
  }

  Fields select(List<String> names) {
    return new Fields(schema.select(names.stream().map(this::index).toList()));
  }

  Fields concat(Fields others) {
    return new Fields(schema.concat(others.schema));
  }

  /** A checked copy of a user's values for these fields. */
  @Nullable Object[] fit(@Nullable Object[] values) {
    if (values.length != size()) {
      throw Caller.mistake("got " + values.length + " values for the fields " + this);
    }
    @Nullable Object[] fitted = new Object[values.length];
    for (int i = 0; i < fitted.length; i++) {
      fitted[i] = Types.fit(values[i], schema.fields().get(i));
    }
    return fitted;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Fields fields && schema.equals(fields.schema);
  }

  @Override
  public int hashCode() {
    return schema.hashCode();
  }

  @Override
  public String toString() {
    return schema.fields().stream()
        .map(field -> field.name() + ": " + Types.name(field.type()))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
