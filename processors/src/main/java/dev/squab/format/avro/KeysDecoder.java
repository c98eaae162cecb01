package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.vector.MapVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.jspecify.annotations.Nullable;

/** Maps of which only some keys are looked up. The compact form is a tuple of their values. */
final class KeysDecoder extends Decoder {
  private final List<String> keys;
  private final byte[][] encoded;
  private final Decoder[] values;
  private final Decoder otherValues;
  private final MapDecoder skipper;

  KeysDecoder(List<String> keys, Decoder[] values, Decoder otherValues) {
    this.keys = keys;
    this.encoded = keys.stream().map(key -> key.getBytes(UTF_8)).toArray(byte[][]::new);
    this.values = values;
    this.otherValues = otherValues;
    this.skipper = new MapDecoder(otherValues);
  }

  @Override
  Object read(Cursor cursor) {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        int key = readKey(cursor);
        if (key < 0) {
          otherValues.skip(cursor);
        } else {
          map.put(keys.get(key), values[key].read(cursor));
        }
      }
    }
    return map;
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    int row = column.size();
    // The builder itself fills in the nulls of the keys that a row lacks.
    VectorBuilder[] fields = column.beginTuple(values.length);
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        int key = readKey(cursor);
        if (key < 0) {
          otherValues.skip(cursor);
        } else if (fields[key].size() == row) {
          values[key].append(cursor, fields[key]);
        } else {
          throw new AvroRuntimeException("a map has the key '" + keys.get(key) + "' twice");
        }
      }
    }
    column.endTuple();
  }

  @Override
  void skip(Cursor cursor) {
    skipper.skip(cursor);
  }

  @Override
  Vector arrange(Vector built) {
    if (!(built instanceof TupleVector compact)) {
      return built;
    }
    Vector[] found = new Vector[values.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = values[i].arrange(compact.field(i));
    }
    return new MapVector(built.size(), keys, found, built.nulls());
  }

  /** Which of the wanted keys comes next, or -1 for another. */
  private int readKey(Cursor cursor) {
    int length = cursor.readInt();
    int start = cursor.take(length);
    for (int i = 0; i < encoded.length; i++) {
      byte[] key = encoded[i];
      if (key.length == length
          && Arrays.equals(key, 0, length, cursor.data(), start, start + length)) {
        return i;
      }
    }
    return -1;
  }
}
