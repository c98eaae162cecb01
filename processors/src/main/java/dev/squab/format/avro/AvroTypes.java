package dev.squab.format.avro;

import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.avro.Schema;

/**
 * What Avro's values become. A record is a tuple and an array a bag, in which anything but a record
 * is wrapped in a tuple of one field. An enum is a string. Bytes, fixed, and a union of more than
 * null and one type are untyped.
 */
public final class AvroTypes {
  private AvroTypes() {}

  /** Parses a schema, forgiving the odd names and defaults that old writers let through. */
  public static Schema parse(String json) {
    return new Schema.Parser().setValidate(false).setValidateDefaults(false).parse(json);
  }

  /** The one type of a union that is not null, or else the schema itself. */
  public static Schema withoutNull(Schema schema) {
    if (!schema.isUnion()) {
      return schema;
    }
    List<Schema> present = schema.getTypes().stream().filter(type -> !type.isNullable()).toList();
    return present.size() == 1 ? present.get(0) : schema;
  }

  /** The columns of a file of the given schema. */
  public static dev.squab.type.Schema columnsOf(Schema schema) {
    return fieldsOf(withoutNull(schema), new HashSet<>());
  }

  /** The type of a value without parts; untyped for any other. */
  public static ScalarType scalarOf(Schema.Type type) {
    return switch (type) {
      case BOOLEAN -> ScalarType.BOOLEAN;
      case INT -> ScalarType.INT;
      case LONG -> ScalarType.LONG;
      case FLOAT -> ScalarType.FLOAT;
      case DOUBLE -> ScalarType.DOUBLE;
      case STRING, ENUM -> ScalarType.STRING;
      default -> ScalarType.UNTYPED;
    };
  }

  private static dev.squab.type.Schema fieldsOf(Schema item, Set<String> around) {
    if (item.getType() != Schema.Type.RECORD) {
      return dev.squab.type.Schema.of(new Field("value", typeOf(item, around)));
    }
    around.add(item.getFullName());
    List<Field> fields = new ArrayList<>();
    for (Schema.Field field : item.getFields()) {
      fields.add(new Field(field.name(), typeOf(field.schema(), around)));
    }
    around.remove(item.getFullName());
    return new dev.squab.type.Schema(fields);
  }

  private static TupleType tupleOf(Schema item, Set<String> around) {
    return item.getType() == Schema.Type.RECORD && around.contains(item.getFullName())
        ? TupleType.ANY
        : new TupleType(fieldsOf(item, around));
  }

  private static Type typeOf(Schema nullable, Set<String> around) {
    Schema schema = withoutNull(nullable);
    return switch (schema.getType()) {
      case RECORD -> tupleOf(schema, around);
      case ARRAY -> new BagType(tupleOf(withoutNull(schema.getElementType()), around));
      case MAP -> new MapType(typeOf(schema.getValueType(), around));
      default -> scalarOf(schema.getType());
    };
  }
}
