package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;
import org.jspecify.annotations.Nullable;

/**
 * Writes an object as a schema asks. A number may go to a wider type, bytes and strings stand for
 * each other, and a tuple of one field stands for that field.
 */
final class ValueEncoder {
  private enum Fit {
    NONE,
    LOOSE,
    EXACT
  }

  private ValueEncoder() {}

  static void write(Schema choices, @Nullable Object value, Encoder out) throws IOException {
    Schema schema = choices;
    if (choices.isUnion()) {
      int branch = choose(choices.getTypes(), value);
      out.writeIndex(branch);
      schema = choices.getTypes().get(branch);
    }
    if (fit(schema, value) == Fit.NONE) {
      throw new Mismatch(
          "the value %s is not an Avro %s".formatted(SquabException.quote(value), name(choices)));
    }
    Object fitting = unwrap(schema, value);
    if (fitting != null) {
      writeFitting(schema, fitting, out);
    }
  }

  /** The same fault, as a part of the named field. */
  static Mismatch within(Schema.Field field, Mismatch fault) {
    return new Mismatch("in " + field.name() + ", " + fault.getMessage());
  }

  private static void writeFitting(Schema schema, Object value, Encoder out) throws IOException {
    switch (schema.getType()) {
      case RECORD -> writeRecord(schema.getFields(), (Tuple) value, out);
      case ARRAY -> writeArray(schema.getElementType(), (Bag) value, out);
      case MAP -> writeMap(schema.getValueType(), (Map<?, ?>) value, out);
      case ENUM -> out.writeEnum(schema.getEnumOrdinal(value.toString()));
      case FIXED -> out.writeFixed(bytesOf(value));
      case BYTES -> out.writeBytes(bytesOf(value));
      case STRING -> out.writeString(value.toString());
      case FLOAT -> out.writeFloat(((Number) value).floatValue());
      case DOUBLE -> out.writeDouble(((Number) value).doubleValue());
      case BOOLEAN -> out.writeBoolean(value instanceof Boolean flag ? flag : !value.equals(0));
      default ->
          out.writeLong(
              value instanceof ZonedDateTime time
                  ? time.toInstant().toEpochMilli()
                  : ((Number) value).longValue());
    }
  }

  private static void writeRecord(List<Schema.Field> fields, Tuple tuple, Encoder out)
      throws IOException {
    for (Schema.Field field : fields) {
      try {
        write(field.schema(), tuple.get(field.pos()), out);
      } catch (Mismatch e) {
        throw within(field, e);
      }
    }
  }

  private static void writeArray(Schema items, Bag bag, Encoder out) throws IOException {
    out.setItemCount(bag.size());
    for (Tuple tuple : bag) {
      write(items, tuple, out);
    }
    out.writeArrayEnd();
  }

  private static void writeMap(Schema values, Map<?, ?> map, Encoder out) throws IOException {
    out.setItemCount(map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      out.writeString(String.valueOf(entry.getKey()));
      write(values, entry.getValue(), out);
    }
    out.writeMapEnd();
  }

  /** The first branch that fits exactly, or else the first that fits at all, or else the first. */
  private static int choose(List<Schema> branches, @Nullable Object value) {
    int loose = -1;
    for (int i = 0; i < branches.size(); i++) {
      Fit fit = fit(branches.get(i), value);
      if (fit == Fit.EXACT) {
        return i;
      }
      if (fit == Fit.LOOSE && loose < 0) {
        loose = i;
      }
    }
    return Math.max(loose, 0);
  }

  private static @Nullable Object unwrap(Schema schema, @Nullable Object value) {
    return value instanceof Tuple tuple
            && tuple.size() == 1
            && schema.getType() != Schema.Type.RECORD
        ? tuple.get(0)
        : value;
  }

  private static Fit fit(Schema schema, @Nullable Object wrapped) {
    Object value = unwrap(schema, wrapped);
    if (value == null) {
      return fit(schema.getType() == Schema.Type.NULL, false);
    }
    boolean whole = value instanceof Integer || value instanceof Long;
    boolean text = value instanceof String || value instanceof Bytes;
    boolean big = value instanceof BigInteger || value instanceof BigDecimal;
    return switch (schema.getType()) {
      case RECORD ->
          value instanceof Tuple tuple
              ? fit(matches(schema.getFields(), tuple), tuple.size() <= schema.getFields().size())
              : Fit.NONE;
      case ARRAY -> fit(value instanceof Bag, false);
      case MAP -> fit(value instanceof Map, false);
      case ENUM -> fit(text && schema.hasEnumSymbol(value.toString()), false);
      case FIXED -> fit(text && bytesOf(value).length == schema.getFixedSize(), false);
      case BYTES ->
          fit(value instanceof Bytes, text || value instanceof Number || value instanceof Boolean);
      case STRING -> fit(value instanceof String, text || big);
      case INT ->
          fit(value instanceof Integer, value instanceof Long wide && wide == wide.intValue());
      case LONG -> fit(value instanceof Long, whole || value instanceof ZonedDateTime);
      case FLOAT -> fit(value instanceof Float, whole);
      case DOUBLE -> fit(value instanceof Double, whole || value instanceof Float);
      case BOOLEAN -> fit(value instanceof Boolean, value instanceof Integer);
      case NULL, UNION -> Fit.NONE;
    };
  }

  private static Fit fit(boolean exact, boolean loose) {
    return exact ? Fit.EXACT : loose ? Fit.LOOSE : Fit.NONE;
  }

  /** Tells a union's records apart by their width and their first level of values. */
  private static boolean matches(List<Schema.Field> fields, Tuple tuple) {
    if (fields.size() != tuple.size()) {
      return false;
    }
    for (Schema.Field field : fields) {
      Object value = tuple.get(field.pos());
      Schema schema = field.schema();
      if (!(value instanceof Tuple)) {
        Schema branch =
            schema.isUnion() ? schema.getTypes().get(choose(schema.getTypes(), value)) : schema;
        if (fit(branch, value) == Fit.NONE) {
          return false;
        }
      }
    }
    return true;
  }

  private static byte[] bytesOf(Object value) {
    return value instanceof Bytes bytes ? bytes.array() : value.toString().getBytes(UTF_8);
  }

  private static String name(Schema schema) {
    return schema.isUnion()
        ? String.join(" or ", schema.getTypes().stream().map(ValueEncoder::name).toList())
        : schema.getType().getName();
  }
}
