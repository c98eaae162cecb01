package dev.squab.benchmark.data;

import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A generated data set.
 *
 * @param rowsPerMegabyte how many rows it has for each megabyte of a {@link Size}
 * @param filesPerMegabyte likewise for files; zero for a single file
 */
public record Table(
    String name,
    Schema schema,
    Encoding encoding,
    double rowsPerMegabyte,
    double filesPerMegabyte,
    Rows rows) {

  /** Makes rows, each from its number and the dice of its file. */
  interface Rows {
    @Nullable Object[] make(long number, Dice dice, Size size);
  }

  /** A schema of nullable fields, from text such as {@code "id long, name string"}. */
  static Schema columns(String declaration) {
    SchemaBuilder.FieldAssembler<Schema> fields = SchemaBuilder.record("Row").fields();
    for (String column : declaration.split(", ")) {
      String[] nameAndType = column.split(" ");
      fields = fields.name(nameAndType[0]).type().optional().type(nameAndType[1]);
    }
    return fields.endRecord();
  }

  /** The columns of a flat table, as {@code format} shows a name and a type in SQL. */
  public String sqlColumns(String format) {
    List<String> columns = new ArrayList<>();
    for (Schema.Field field : schema.getFields()) {
      columns.add(String.format(format, field.name(), field.schema().getTypes().get(1).getName()));
    }
    return String.join(", ", columns);
  }

  long rowCount(Size size) {
    return size.scale(rowsPerMegabyte);
  }

  /** An even number, so that no engine loses by the way two cores share the files. */
  int fileCount(Size size) {
    return filesPerMegabyte == 0 ? 1 : 2 * (int) size.scale(filesPerMegabyte / 2);
  }
}
