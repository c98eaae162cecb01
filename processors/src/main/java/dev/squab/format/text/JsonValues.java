package dev.squab.format.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.squab.type.BagType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JSON value at a parser as a given type. A scalar that does not fit is the parser's
 * exception; a tuple, bag or map that does not is null.
 */
final class JsonValues {
  /** Cleared when a value becomes null. */
  boolean fits;

  private byte[] ascii = new byte[64];

  /** Without a column the value is only checked. */
  void append(JsonParser parser, Type type, @Nullable VectorBuilder column) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_STRING
        && (type == ScalarType.STRING || type == ScalarType.UNTYPED)) {
      if (column != null) {
        appendText(parser, (ScalarType) type, column);
      }
    } else if (token.isNumeric() && (type == ScalarType.INT || type == ScalarType.LONG)) {
      long value = type == ScalarType.INT ? parser.getIntValue() : parser.getLongValue();
      if (column != null) {
        column.appendLong((ScalarType) type, value);
      }
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT && type == ScalarType.DOUBLE) {
      if (column != null) {
        column.appendDouble(
            ScalarType.DOUBLE,
            JavaDoubleParser.parseDouble(
                parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength()));
      }
    } else {
      Object value = read(parser, type);
      if (column != null) {
        column.append(value);
      }
    }
  }

  private void appendText(JsonParser parser, ScalarType type, VectorBuilder column)
      throws IOException {
    char[] characters = parser.getTextCharacters();
    int offset = parser.getTextOffset();
    int length = parser.getTextLength();
    if (length > ascii.length) {
      ascii = new byte[2 * length];
    }
    int bits = 0;
    for (int i = 0; i < length; i++) {
      bits |= characters[offset + i];
      ascii[i] = (byte) characters[offset + i];
    }
    if (bits <= Byte.MAX_VALUE) {
      column.appendBytes(type, ascii, 0, length);
    } else {
      column.append(scalar(parser, type));
    }
  }

  private @Nullable Object read(JsonParser parser, Type type) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    if (type instanceof ScalarType scalar) {
      return scalar(parser, scalar);
    }
    if (token != (type instanceof BagType ? JsonToken.START_ARRAY : JsonToken.START_OBJECT)) {
      parser.skipChildren();
      fits = false;
      return null;
    }
    if (type instanceof TupleType tuple) {
      return tuple(parser, Objects.requireNonNull(tuple.schema()));
    }
    return type instanceof BagType bag
        ? bag(parser, Objects.requireNonNull(bag.element().schema()))
        : map(parser);
  }

  private static Object scalar(JsonParser parser, ScalarType type) throws IOException {
    if (parser.currentToken().isStructStart()) {
      throw new JsonParseException(parser, "expected a scalar");
    }
    return switch (type) {
      case BOOLEAN -> Boolean.valueOf(parser.getBooleanValue());
      case INT -> Integer.valueOf(parser.getIntValue());
      case LONG -> Long.valueOf(parser.getLongValue());
      case FLOAT -> Float.valueOf(parser.getFloatValue());
      case DOUBLE -> Double.valueOf(parser.getDoubleValue());
      case BIG_INTEGER -> parser.getBigIntegerValue();
      case BIG_DECIMAL -> new BigDecimal(parser.getText());
      case UNTYPED -> Bytes.of(parser.getText());
      case STRING, DATETIME -> parser.getText();
    };
  }

  private @Nullable Tuple tuple(JsonParser parser, Schema schema) throws IOException {
    @Nullable Object[] fields = new Object[schema.size()];
    int count = 0;
    for (; parser.nextToken() == JsonToken.FIELD_NAME; count++) {
      parser.nextToken();
      if (count < fields.length) {
        fields[count] = read(parser, schema.type(count));
      } else {
        parser.skipChildren();
      }
    }
    fits &= count == fields.length;
    return count > fields.length ? null : Tuple.of(fields);
  }

  private @Nullable ListBag bag(JsonParser parser, Schema schema) throws IOException {
    List<Tuple> tuples = new ArrayList<>();
    boolean sound = true;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Tuple tuple;
      if (parser.currentToken() == JsonToken.START_OBJECT) {
        tuple = tuple(parser, schema);
      } else {
        @Nullable Object[] fields = new Object[schema.size()];
        fields[0] = read(parser, schema.type(0));
        tuple = Tuple.of(fields);
      }
      if (tuple == null) {
        sound = false;
      } else {
        tuples.add(tuple);
      }
    }
    return sound ? new ListBag(tuples) : null;
  }

  private Map<String, @Nullable Object> map(JsonParser parser) throws IOException {
    Map<String, @Nullable Object> map = new HashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      parser.nextToken();
      map.put(parser.currentName(), read(parser, ScalarType.STRING));
    }
    return map;
  }
}
