package dev.squab.format.avro;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whole maps. */
final class MapDecoder extends Decoder {
  private final Decoder values;

  MapDecoder(Decoder values) {
    this.values = values;
  }

  @Override
  Object read(Cursor cursor) {
    int count = cursor.readCount();
    // Sized as Avro's own reader does it, for the keys to come out in the order that they do there.
    Map<String, @Nullable Object> map = new HashMap<>(count);
    for (; count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        map.put(cursor.readKey(), values.read(cursor));
      }
    }
    return map;
  }

  @Override
  void skip(Cursor cursor) {
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      if (!cursor.skipRun()) {
        for (int i = 0; i < count; i++) {
          cursor.take(cursor.readInt());
          values.skip(cursor);
        }
      }
    }
  }
}
