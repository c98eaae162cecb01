package dev.squab.type;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fields of a row or tuple, in order. Rows of unknown width are modelled as one field of {@link
 * TupleType#ANY}.
 */
public record Schema(List<Field> fields) implements Serializable {
  public Schema {
    fields = List.copyOf(fields);
  }

  public static Schema of(Field... fields) {
    return new Schema(List.of(fields));
  }

  public int size() {
    return fields.size();
  }

  public String name(int index) {
    return fields.get(index).name();
  }

  public Type type(int index) {
    return fields.get(index).type();
  }

  public List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  public Schema select(List<Integer> indexes) {
    return new Schema(indexes.stream().map(fields::get).toList());
  }

  public Schema concat(Schema other) {
    return new Schema(Stream.concat(fields.stream(), other.fields.stream()).toList());
  }

  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(Collectors.joining(", "));
  }
}
