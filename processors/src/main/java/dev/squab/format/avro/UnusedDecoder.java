package dev.squab.format.avro;

import dev.squab.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** Values that nothing looks at: they are passed over, and read as null. */
final class UnusedDecoder extends Decoder {
  private final Decoder skipper;

  UnusedDecoder(Decoder skipper) {
    this.skipper = skipper;
  }

  @Override
  @Nullable Object read(Cursor cursor) {
    skipper.skip(cursor);
    return null;
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    skipper.skip(cursor);
    column.appendNull();
  }

  @Override
  void skip(Cursor cursor) {
    skipper.skip(cursor);
  }
}
