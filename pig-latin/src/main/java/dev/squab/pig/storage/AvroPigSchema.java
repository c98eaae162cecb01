package dev.squab.pig.storage;

import dev.squab.format.avro.AvroTypes;
import dev.squab.pig.bridge.PigTypes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.DataType;
import org.jspecify.annotations.Nullable;

/** The Pig schema of an Avro schema, with the names and types that each AvroStorage gives. */
enum AvroPigSchema {
  BUILTIN,
  PIGGYBANK;

  /** What piggybank calls an array's item. */
  static final String ITEM = "ARRAY_ELEM";

  ResourceSchema convert(Schema schema) throws IOException {
    Schema row = AvroTypes.withoutNull(schema);
    return fields(row, this == BUILTIN ? row.getName() : "FIELD", new HashSet<>());
  }

  /** A record's fields, or one field of the given name for any other value. */
  private ResourceSchema fields(Schema schema, @Nullable String name, Set<String> around)
      throws IOException {
    List<ResourceFieldSchema> fields = new ArrayList<>();
    if (schema.getType() == Schema.Type.RECORD) {
      around.add(schema.getFullName());
      for (Schema.Field field : schema.getFields()) {
        fields.add(field(field.schema(), field.name(), around));
      }
      around.remove(schema.getFullName());
    } else {
      fields.add(field(schema, name, around));
    }
    return new ResourceSchema().setFields(fields.toArray(ResourceFieldSchema[]::new));
  }

  private ResourceFieldSchema field(Schema nullable, @Nullable String name, Set<String> around)
      throws IOException {
    Schema schema = AvroTypes.withoutNull(nullable);
    ResourceFieldSchema field = new ResourceFieldSchema().setName(name);
    return switch (schema.getType()) {
      case RECORD ->
          around.contains(schema.getFullName())
              ? field.setType(this == BUILTIN ? DataType.TUPLE : DataType.BYTEARRAY)
              : field.setType(DataType.TUPLE).setSchema(fields(schema, null, around));
      case ARRAY ->
          field
              .setType(DataType.BAG)
              .setSchema(only(item(AvroTypes.withoutNull(schema.getElementType()), around)));
      case MAP -> {
        Schema values = AvroTypes.withoutNull(schema.getValueType());
        field.setType(DataType.MAP);
        yield this == PIGGYBANK
            ? field
            : field.setSchema(only(field(values, builtinName(values), around)));
      }
      default -> field.setType(PigTypes.code(AvroTypes.scalarOf(schema.getType())));
    };
  }

  private ResourceFieldSchema item(Schema item, Set<String> around) throws IOException {
    String name = this == BUILTIN ? builtinName(item) : ITEM;
    ResourceFieldSchema field = field(item, name, around);
    return field.getType() == DataType.TUPLE
        ? field
        : new ResourceFieldSchema()
            .setName(this == BUILTIN ? name : "PIG_WRAPPER")
            .setType(DataType.TUPLE)
            .setSchema(only(field));
  }

  private static @Nullable String builtinName(Schema schema) {
    return switch (schema.getType()) {
      case RECORD, ARRAY, MAP -> schema.getName();
      default -> null;
    };
  }

  private static ResourceSchema only(ResourceFieldSchema field) {
    return new ResourceSchema().setFields(new ResourceFieldSchema[] {field});
  }
}
