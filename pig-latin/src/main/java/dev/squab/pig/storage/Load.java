package dev.squab.pig.storage;

import dev.squab.builtin.Casts;
import dev.squab.format.ConvertedSource;
import dev.squab.function.ScalarFunction;
import dev.squab.io.Source;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  List<String> arguments() {
    return Store.argumentsOf(operator.getFileSpec());
  }

  /** Casts columns of text to the types of a {@code .pig_schema}, which is a loader's own job. */
  Source asStored(Source text) {
    LogicalSchema stored = operator.getDeterminedSchema();
    if (stored == null) {
      return text;
    }
    Schema types = PigTypes.schema(stored);
    Map<Integer, ScalarFunction> casts = new HashMap<>();
    for (int i = 0; i < Math.min(types.size(), text.schema().size()); i++) {
      if (types.type(i) != ScalarType.UNTYPED) {
        casts.put(i, Casts.to(types.type(i), text.schema().name(i)));
      }
    }
    return ConvertedSource.of(text, casts);
  }

  /** Whether the script ends records with something that only Hadoop's line reader knows. */
  boolean hasOwnLineEnds() {
    return settings.getProperty("textinputformat.record.delimiter") != null;
  }

  /** The columns that the script or the loader names; null if neither does. */
  @Nullable Schema columns() throws FrontendException {
    return operator.getSchema() == null ? null : PigTypes.schema(operator.getSchema());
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
