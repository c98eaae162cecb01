package dev.squab.pig.storage;

import dev.squab.format.avro.AvroTypes;
import dev.squab.task.SquabException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;

/** Makes a schema as which the data of two others can be read. */
final class AvroMerger {
  /** Each can hold the values of those before it. */
  private static final List<Schema.Type> LADDER =
      List.of(
          Schema.Type.INT,
          Schema.Type.LONG,
          Schema.Type.FLOAT,
          Schema.Type.DOUBLE,
          Schema.Type.STRING);

  private final String file;
  private final List<String> around = new ArrayList<>();
  private int records;

  private AvroMerger(String file) {
    this.file = file;
  }

  /** Records get the fields of both, in the order in which they were first seen. */
  static Schema merge(Schema earlier, Schema next, String nextFile) {
    return new AvroMerger(nextFile).merge(earlier, next);
  }

  /** Whether a value may be null is left out: a reader takes nulls anyway. */
  private Schema merge(Schema earlier, Schema next) {
    Schema left = AvroTypes.withoutNull(earlier);
    Schema right = AvroTypes.withoutNull(next);
    if (left.equals(right) || right.getType() == Schema.Type.NULL) {
      return earlier;
    }
    if (left.getType() == Schema.Type.NULL) {
      return next;
    }
    if (left.isUnion() || right.isUnion()) {
      return union(earlier, next);
    }
    if (left.getType() != right.getType() || left.getType() == Schema.Type.ENUM) {
      return widen(left, right);
    }
    return switch (left.getType()) {
      case RECORD -> record(left, right);
      case ARRAY -> Schema.createArray(merge(left.getElementType(), right.getElementType()));
      case MAP -> Schema.createMap(merge(left.getValueType(), right.getValueType()));
      case FIXED -> Schema.create(Schema.Type.BYTES);
      default -> earlier;
    };
  }

  private Schema record(Schema left, Schema right) {
    if (around.contains(left.getFullName())) {
      throw new SquabException(
          "the recursive record %s differs in %s; give a schema that fits every file"
              .formatted(left.getName(), file));
    }
    around.add(left.getFullName());
    Map<String, Schema.Field> fields = new LinkedHashMap<>();
    for (Schema.Field field : left.getFields()) {
      fields.put(field.name(), new Schema.Field(field, field.schema()));
    }
    for (Schema.Field field : right.getFields()) {
      Schema.Field known = fields.get(field.name());
      Schema merged = known == null ? field.schema() : merge(known.schema(), field.schema());
      Schema.Field model = known != null && known.hasDefaultValue() ? known : field;
      boolean keepsDefault = merged.equals(model.schema());
      fields.put(
          field.name(),
          keepsDefault ? new Schema.Field(model, merged) : new Schema.Field(field.name(), merged));
    }
    around.remove(around.size() - 1);
    String name = left.getName() + "_" + records++;
    return Schema.createRecord(name, null, null, false, new ArrayList<>(fields.values()));
  }

  private Schema union(Schema earlier, Schema next) {
    Map<String, Schema> branches = new LinkedHashMap<>();
    for (Schema side : List.of(earlier, next)) {
      for (Schema branch : side.isUnion() ? side.getTypes() : List.of(side)) {
        branches.merge(branch.getFullName(), branch, this::merge);
      }
    }
    return Schema.createUnion(new ArrayList<>(branches.values()));
  }

  private Schema widen(Schema left, Schema right) {
    if (rung(left) < 0 || rung(right) < 0) {
      throw new SquabException(
          "%s has an Avro %s where another file has %s"
              .formatted(file, right.getName(), left.getName()));
    }
    return Schema.create(LADDER.get(Math.max(rung(left), rung(right))));
  }

  private static int rung(Schema schema) {
    return LADDER.indexOf(
        schema.getType() == Schema.Type.ENUM ? Schema.Type.STRING : schema.getType());
  }
}
