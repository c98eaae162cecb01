package dev.squab.format.avro;

import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.MapOrder;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whole maps. The compact form is a bag of their entries. */
final class MapDecoder extends Decoder {
  private static final BytesDecoder KEYS =
      new BytesDecoder(BytesDecoder.ANY_SIZE, ScalarType.STRING);

  private final Decoder values;

  MapDecoder(Decoder values) {
    this.values = values;
  }

  @Override
  Object read(Cursor cursor) {
    int count = cursor.readCount();
    Map<String, @Nullable Object> map = MapOrder.TIGHTLY_HASHED.newMap(count);
    for (; count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        map.put((String) KEYS.read(cursor), values.read(cursor));
      }
    }
    return map;
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    VectorBuilder entries = column.beginBag();
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        VectorBuilder[] pair = entries.beginTuple(2);
        KEYS.append(cursor, pair[0]);
        values.append(cursor, pair[1]);
        entries.endTuple();
      }
    }
    column.endBag();
  }

  @Override
  Vector arrange(Vector built) {
    if (!(built instanceof BagVector compact)) {
      return built;
    }
    TupleVector pairs = Vectors.asTuples(compact.elements());
    Vector entries = TupleVector.of(KEYS.arrange(pairs.field(0)), values.arrange(pairs.field(1)));
    return new EntryVector(compact.withElements(entries), MapOrder.TIGHTLY_HASHED);
  }

  @Override
  void skip(Cursor cursor) {
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      if (!cursor.skipRun()) {
        for (int i = 0; i < count; i++) {
          KEYS.skip(cursor);
          values.skip(cursor);
        }
      }
    }
  }
}
