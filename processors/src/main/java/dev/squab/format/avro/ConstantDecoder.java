package dev.squab.format.avro;

import org.jspecify.annotations.Nullable;

/** A value that takes no bytes: null, or the default of a field that the file lacks. */
final class ConstantDecoder extends Decoder {
  static final ConstantDecoder NULL = new ConstantDecoder(null);

  private final @Nullable Object value;

  ConstantDecoder(@Nullable Object value) {
    this.value = value;
  }

  @Override
  @Nullable Object read(Cursor cursor) {
    return value;
  }

  @Override
  void skip(Cursor cursor) {}
}
