package dev.squab.pig.bridge;

import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.DataType;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.jspecify.annotations.Nullable;

/** Converts between Pig's schemas and Squab's types. */
public final class PigTypes {
  private PigTypes() {}

  /** The columns of a relation: a single tuple of any width if Pig knows no schema for it. */
  public static Schema schema(@Nullable LogicalSchema schema) {
    if (schema == null) {
      return Schema.of(new Field("*", TupleType.ANY));
    }
    List<Field> fields = new ArrayList<>();
    for (LogicalFieldSchema field : schema.getFields()) {
      fields.add(new Field(field.alias == null ? "$" + fields.size() : field.alias, type(field)));
    }
    return new Schema(fields);
  }

  /** The type of a field; whatever Pig leaves open is untyped. */
  public static Type type(@Nullable LogicalFieldSchema field) {
    if (field == null) {
      return ScalarType.UNTYPED;
    }
    LogicalSchema inner = field.schema == null || field.schema.size() == 0 ? null : field.schema;
    return switch (field.type) {
      case DataType.TUPLE -> tupleOf(inner);
      case DataType.BAG -> bagOf(inner);
      case DataType.MAP -> inner == null ? MapType.ANY : new MapType(type(inner.getField(0)));
      default ->
          Stream.of(ScalarType.values())
              .filter(scalar -> code(scalar) == field.type)
              .findAny()
              .orElse(ScalarType.UNTYPED);
    };
  }

  /** A type as Pig's casters and storers are told of it. */
  public static ResourceFieldSchema resourceField(Type type) {
    return new ResourceFieldSchema(logicalField(null, type));
  }

  /** The {@link DataType} constant for a type. */
  public static byte code(Type type) {
    if (!(type instanceof ScalarType scalar)) {
      return type instanceof TupleType
          ? DataType.TUPLE
          : type instanceof BagType ? DataType.BAG : DataType.MAP;
    }
    return switch (scalar) {
      case BOOLEAN -> DataType.BOOLEAN;
      case INT -> DataType.INTEGER;
      case LONG -> DataType.LONG;
      case FLOAT -> DataType.FLOAT;
      case DOUBLE -> DataType.DOUBLE;
      case STRING -> DataType.CHARARRAY;
      case UNTYPED -> DataType.BYTEARRAY;
      case DATETIME -> DataType.DATETIME;
      case BIG_INTEGER -> DataType.BIGINTEGER;
      case BIG_DECIMAL -> DataType.BIGDECIMAL;
    };
  }

  private static TupleType tupleOf(@Nullable LogicalSchema fields) {
    return fields == null ? TupleType.ANY : new TupleType(schema(fields));
  }

  /** Functions often declare a bag's fields without the tuple around them. */
  private static BagType bagOf(@Nullable LogicalSchema inner) {
    if (inner != null && inner.size() == 1 && type(inner.getField(0)) instanceof TupleType tuple) {
      return new BagType(tuple);
    }
    return new BagType(tupleOf(inner));
  }

  private static LogicalFieldSchema logicalField(@Nullable String name, Type type) {
    LogicalSchema inner = new LogicalSchema();
    if (type instanceof TupleType tuple && tuple.schema() != null) {
      tuple
          .schema()
          .fields()
          .forEach(part -> inner.addField(logicalField(part.name(), part.type())));
    } else if (type instanceof BagType bag) {
      inner.addField(logicalField(null, bag.element()));
    } else if (type instanceof MapType map && map.value() != ScalarType.UNTYPED) {
      inner.addField(logicalField(null, map.value()));
    }
    return new LogicalFieldSchema(name, inner.size() == 0 ? null : inner, code(type));
  }
}
