package dev.squab.format.avro;

import dev.squab.task.SquabException;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Makes up one Avro schema for columns. Every field may be null; a datetime is its milliseconds,
 * and a big number its text. In names, {@code ::} and whatever else Avro forbids become
 * underscores. Subclasses follow other conventions.
 */
public class AvroLayout {
  private static final List<String> PRIMITIVES =
      List.of("null", "boolean", "int", "long", "float", "double", "string", "bytes");

  private final Set<String> recordNames = new HashSet<>(PRIMITIVES);

  /** A record with a field for each column. */
  public final Schema record(
      dev.squab.type.Schema columns, String wantedName, @Nullable String namespace) {
    return record(columns, wantedName, namespace, Map.of());
  }

  /** The same, save that some fields' schemas are given, by position. */
  protected final Schema record(
      dev.squab.type.Schema columns,
      String wantedName,
      @Nullable String namespace,
      Map<Integer, Schema> given) {
    String name = unique(recordName(wantedName), recordNames);
    Set<String> names = new HashSet<>();
    List<Schema.Field> fields = new ArrayList<>();
    for (Field column : columns.fields()) {
      boolean nameless = column.name().isEmpty() || column.name().startsWith("$");
      String field = unique(nameless ? fieldName(name, fields.size()) : column.name(), names);
      Schema schema = given.get(fields.size());
      fields.add(new Schema.Field(field, schema == null ? field(column.type(), field) : schema));
    }
    return Schema.createRecord(name, null, namespace, false, fields);
  }

  /** The schema of a field's values that are not null. */
  public final Schema value(Type type, String name) {
    if (type instanceof TupleType tuple) {
      return record(fieldsOf(tuple, name), name, null);
    }
    if (type instanceof BagType bag) {
      return Schema.createArray(item(fieldsOf(bag.element(), name), name));
    }
    if (type instanceof MapType map) {
      return Schema.createMap(
          map.value() == ScalarType.UNTYPED ? anyPrimitive() : field(map.value(), name));
    }
    return Schema.create(
        switch ((ScalarType) type) {
          case BOOLEAN -> Schema.Type.BOOLEAN;
          case INT -> Schema.Type.INT;
          case LONG, DATETIME -> Schema.Type.LONG;
          case FLOAT -> Schema.Type.FLOAT;
          case DOUBLE -> Schema.Type.DOUBLE;
          case STRING, BIG_INTEGER, BIG_DECIMAL -> Schema.Type.STRING;
          case UNTYPED -> Schema.Type.BYTES;
        });
  }

  /** The schema of a field. */
  public Schema field(Type type, String name) {
    return Schema.createUnion(Schema.create(Schema.Type.NULL), value(type, name));
  }

  /** The schema of a bag's elements. */
  protected Schema item(dev.squab.type.Schema fields, String name) {
    return record(fields, name, null);
  }

  /** The name for the record of a field. */
  protected String recordName(String field) {
    return field;
  }

  /** The name for a field that has none. */
  protected String fieldName(String record, int position) {
    return record + "_" + position;
  }

  private static Schema anyPrimitive() {
    return Schema.createUnion(
        PRIMITIVES.stream().map(name -> AvroTypes.parse('"' + name + '"')).toList());
  }

  private static dev.squab.type.Schema fieldsOf(TupleType tuple, String name) {
    if (tuple.schema() == null) {
      throw new SquabException(
          "Avro needs to know the fields of " + name + ": declare them, or give an Avro schema");
    }
    return tuple.schema();
  }

  private static String unique(String wanted, Set<String> taken) {
    String legal = wanted.replaceAll("\\W", "_").replaceFirst("^\\d", "_$0");
    String name = legal;
    for (int i = 1; !taken.add(name); i++) {
      name = legal + "_" + i;
    }
    return name;
  }
}
