package dev.squab.format.avro;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Another decoder's values, each passed through a function. */
final class MappedDecoder extends Decoder {
  private final Decoder decoder;
  private final UnaryOperator<Object> function;

  MappedDecoder(Decoder decoder, UnaryOperator<Object> function) {
    this.decoder = decoder;
    this.function = function;
  }

  @Override
  @Nullable Object read(Cursor cursor) {
    Object value = decoder.read(cursor);
    return value == null ? null : function.apply(value);
  }

  @Override
  void skip(Cursor cursor) {
    decoder.skip(cursor);
  }
}
