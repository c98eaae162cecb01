package dev.squab.pig.storage;

import dev.squab.format.avro.AvroLayout;
import dev.squab.format.avro.AvroTypes;
import dev.squab.task.SquabException;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** The Avro schemas that piggybank's AvroStorage makes up. */
final class PiggybankLayout extends AvroLayout {
  private static final String DEFINED = "def:";

  private final boolean nullable;
  private int records;

  PiggybankLayout(boolean nullable) {
    this.nullable = nullable;
  }

  /**
   * The schema of a relation: that of its column, if it has but one.
   *
   * @param options in which {@code fieldN} may say more about a column
   * @param definitions the schema whose types and fields those options may name
   */
  Schema rows(
      dev.squab.type.Schema columns, Map<String, String> options, @Nullable Schema definitions) {
    boolean detailed = options.keySet().stream().anyMatch(name -> name.startsWith("field"));
    if (columns.size() == 1 && !detailed) {
      return field(columns.type(0), columns.name(0));
    }
    Map<String, Schema> defined = new HashMap<>();
    if (definitions != null) {
      collect(definitions, "", defined);
    }
    Map<Integer, Schema> given = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      String option = options.get("field" + i);
      if (option != null) {
        given.put(
            i,
            option.equalsIgnoreCase("NOTNULL")
                ? value(columns.type(i), columns.name(i))
                : parse(option, defined));
      }
    }
    return record(columns, "", null, given);
  }

  @Override
  public Schema field(Type type, String name) {
    return nullable ? super.field(type, name) : value(type, name);
  }

  @Override
  protected Schema item(dev.squab.type.Schema fields, String name) {
    boolean wrapper = fields.size() == 1 && fields.name(0).equals(AvroPigSchema.ITEM);
    return field(wrapper ? fields.type(0) : new TupleType(fields), name);
  }

  @Override
  protected String recordName(String field) {
    return "TUPLE_" + records++;
  }

  @Override
  protected String fieldName(String record, int position) {
    return "FIELD_" + position;
  }

  private static Schema parse(String option, Map<String, Schema> defined) {
    if (!option.startsWith(DEFINED)) {
      return AvroTypes.parse(option.matches("\\w+") ? '"' + option + '"' : option);
    }
    Schema schema = defined.get(option.substring(DEFINED.length()));
    if (schema == null) {
      throw new SquabException(
          "the schema of AvroStorage's data or schema_file has no " + SquabException.quote(option));
    }
    return schema;
  }

  /** Notes named types by their names, and fields by their paths. */
  private static void collect(Schema schema, String path, Map<String, Schema> defined) {
    switch (schema.getType()) {
      case RECORD -> {
        if (defined.put(schema.getName(), schema) == null) {
          for (Schema.Field field : schema.getFields()) {
            defined.putIfAbsent(path + field.name(), field.schema());
            collect(field.schema(), path + field.name() + ".", defined);
          }
        }
      }
      case ENUM, FIXED -> defined.put(schema.getName(), schema);
      case UNION -> schema.getTypes().forEach(branch -> collect(branch, path, defined));
      case ARRAY -> collect(schema.getElementType(), path, defined);
      case MAP -> collect(schema.getValueType(), path, defined);
      default -> {}
    }
  }
}
