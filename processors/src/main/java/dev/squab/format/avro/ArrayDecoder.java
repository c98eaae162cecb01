package dev.squab.format.avro;

import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;

/** Arrays, as bags. */
final class ArrayDecoder extends Decoder {
  private final ItemDecoder items;

  ArrayDecoder(ItemDecoder items) {
    this.items = items;
  }

  @Override
  Object read(Cursor cursor) {
    int count = cursor.readCount();
    List<Tuple> tuples = new ArrayList<>(count);
    for (; count > 0; count = cursor.readCount()) {
      for (int i = 0; i < count; i++) {
        tuples.add(items.read(cursor));
      }
    }
    return new ListBag(tuples);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    VectorBuilder elements = column.beginBag();
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      items.append(cursor, elements, count);
    }
    column.endBag();
  }

  @Override
  void skip(Cursor cursor) {
    for (int count = cursor.readCount(); count > 0; count = cursor.readCount()) {
      if (!cursor.skipRun()) {
        items.skip(cursor, count);
      }
    }
  }

  @Override
  Vector arrange(Vector built) {
    return built instanceof BagVector bags
        ? bags.withElements(items.arrange(bags.elements()))
        : built;
  }
}
