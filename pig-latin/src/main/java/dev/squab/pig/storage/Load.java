package dev.squab.pig.storage;

import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/** A LOAD statement, and the script's settings. */
record Load(LOLoad operator, Properties settings) {
  String location() {
    return operator.getFileSpec().getFileName();
  }

  /** Whether the script ends records with something that only Hadoop's line reader knows. */
  boolean hasOwnLineEnds() {
    return settings.getProperty("textinputformat.record.delimiter") != null;
  }

  /** An untyped column for each field that the script or the loader names; null if neither does. */
  @Nullable Schema untypedColumns() throws FrontendException {
    LogicalSchema schema = operator.getSchema();
    if (schema == null) {
      return null;
    }
    List<Field> fields = new ArrayList<>();
    for (LogicalSchema.LogicalFieldSchema field : schema.getFields()) {
      String name = field.alias == null ? "$" + fields.size() : field.alias;
      fields.add(new Field(name, ScalarType.UNTYPED));
    }
    return new Schema(fields);
  }
}
