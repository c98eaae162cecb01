package dev.squab.format.avro;

import org.jspecify.annotations.Nullable;

/** A record within a record of its own kind, whose depth only the data decides. */
final class RecursiveDecoder extends Decoder {
  private Decoder record = ConstantDecoder.NULL;

  void become(Decoder resolved) {
    record = resolved;
  }

  @Override
  @Nullable Object read(Cursor cursor) {
    cursor.descend();
    Object value = record.read(cursor);
    cursor.ascend();
    return value;
  }

  @Override
  void skip(Cursor cursor) {
    cursor.descend();
    record.skip(cursor);
    cursor.ascend();
  }
}
