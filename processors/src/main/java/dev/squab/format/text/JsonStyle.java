package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.CharTypes;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.squab.builtin.Texts;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.internal.record.ByteWriter;
import dev.squab.type.BagType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;

/** See {@link TextStyle#json}. */
final class JsonStyle extends TextStyle {
  private static final long serialVersionUID = 1L;
  private static final byte[] NULL = "null".getBytes(UTF_8);

  /** For each ASCII character: 0 if it is plain, its escape's letter, or below 0 if it has none. */
  private static final int[] ESCAPES = CharTypes.get7BitOutputEscapes();

  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int LEAD_OF_FOUR_BYTES = 0xf0;

  /** Writes one vector's values. */
  private interface Column {
    void write(int row) throws IOException;
  }

  private final Schema schema;

  JsonStyle(Schema schema) {
    this.schema = schema;
  }

  @Override
  void write(TupleVector rows, OutputBuffer text) throws IOException {
    Column objects = objects(schema, rows, text);
    for (int row = 0; row < rows.size(); row++) {
      objects.write(row);
      text.write('\n');
    }
  }

  private static Column column(Type type, Vector values, OutputBuffer text) {
    Column present = present(type, values, text);
    if (values.nulls() == null) {
      return present;
    }
    return row -> {
      if (values.isNull(row)) {
        text.write(NULL);
      } else {
        present.write(row);
      }
    };
  }

  private static Column present(Type type, Vector values, OutputBuffer text) {
    if (type instanceof ScalarType scalar) {
      return scalars(scalar, values, text);
    } else if (type instanceof TupleType tuple) {
      return objects(Objects.requireNonNull(tuple.schema()), Vectors.asTuples(values), text);
    } else if (type instanceof BagType bag) {
      return arrays(bag, Vectors.asBags(values), text);
    }
    return row -> map(Objects.requireNonNull(values.get(row)), text);
  }

  private static Column scalars(ScalarType type, Vector values, OutputBuffer text) {
    BytesVector printed = Texts.of(values);
    BytesVector texts = Escapes.areNumbers(values) ? printed : Texts.validUtf8(printed);
    byte[] data = texts.data();
    int[] starts = texts.starts();
    int[] lengths = texts.lengths();
    boolean string =
        type == ScalarType.STRING || type == ScalarType.UNTYPED || type == ScalarType.DATETIME;
    boolean real = type == ScalarType.FLOAT || type == ScalarType.DOUBLE;
    return row -> {
      int start = starts[row];
      int length = lengths[row];
      // NaN and Infinity, which JSON has no number for, end in a letter.
      if (string || (real && length > 0 && data[start + length - 1] > '9')) {
        string(data, start, length, text);
      } else {
        text.write(data, start, length);
      }
    };
  }

  private static Column objects(Schema schema, TupleVector tuples, OutputBuffer text) {
    Column[] fields = new Column[schema.size()];
    int[] lengths = new int[fields.length];
    byte[][] keys = new byte[fields.length][];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = column(schema.type(i), tuples.field(i), text);
      char[] name = JsonStringEncoder.getInstance().quoteAsString(schema.name(i));
      byte[] key = ((i == 0 ? "\"" : ",\"") + new String(name) + "\":").getBytes(UTF_8);
      lengths[i] = key.length;
      // With room after them, short keys are copied as words.
      keys[i] = Arrays.copyOf(key, key.length + ByteWriter.SLACK);
    }
    return row -> {
      text.write('{');
      for (int i = 0; i < fields.length; i++) {
        text.write(keys[i], 0, lengths[i]);
        fields[i].write(row);
      }
      text.write('}');
    };
  }

  private static Column arrays(BagType type, BagVector bags, OutputBuffer text) {
    Column elements = column(type.element(), bags.elements(), text);
    return row -> {
      text.write('[');
      for (int i = 0; i < bags.lengths()[row]; i++) {
        if (i > 0) {
          text.write(',');
        }
        elements.write(bags.starts()[row] + i);
      }
      text.write(']');
    };
  }

  private static void map(Object value, OutputBuffer text) throws IOException {
    Map<?, ?> map = Vectors.expect(Map.class, value);
    text.write('{');
    int written = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (written++ > 0) {
        text.write(',');
      }
      string(String.valueOf(entry.getKey()), text);
      text.write(':');
      if (entry.getValue() == null) {
        text.write(NULL);
      } else {
        string(entry.getValue().toString(), text);
      }
    }
    text.write('}');
  }

  private static void string(String value, OutputBuffer text) throws IOException {
    byte[] bytes = value.getBytes(UTF_8);
    string(bytes, 0, bytes.length, text);
  }

  private static void string(byte[] data, int start, int length, OutputBuffer text)
      throws IOException {
    text.write('"');
    if (Escapes.mayNeed(data, start, length, (byte) '\\')) {
      escape(data, start, start + length, text);
    } else {
      text.write(data, start, length);
    }
    text.write('"');
  }

  private static void escape(byte[] data, int start, int end, OutputBuffer text)
      throws IOException {
    int plain = start;
    for (int i = start; i < end; i++) {
      int next = data[i] & 0xff;
      int escape = next < ESCAPES.length ? ESCAPES[next] : next >= LEAD_OF_FOUR_BYTES ? -1 : 0;
      if (escape == 0) {
        continue;
      }
      text.write(data, plain, i - plain);
      plain = i + (next >= LEAD_OF_FOUR_BYTES ? 4 : 1);
      if (escape > 0) {
        text.write('\\');
        text.write(escape);
      } else {
        String character = new String(data, i, plain - i, UTF_8);
        for (int half = 0; half < character.length(); half++) {
          text.write(("\\u" + HEX.toHexDigits(character.charAt(half))).getBytes(UTF_8));
        }
      }
    }
    text.write(data, plain, end - plain);
  }
}
