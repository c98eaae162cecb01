package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.value.Bytes;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;

/** Strings, bytes and fixed. */
final class BytesDecoder extends Decoder {
  static final int ANY_SIZE = -1;

  private final int size;
  private final ScalarType wanted;

  BytesDecoder(int size, ScalarType wanted) {
    this.size = size;
    this.wanted = wanted;
  }

  @Override
  Object read(Cursor cursor) {
    int length = length(cursor);
    int start = cursor.take(length);
    return wanted == ScalarType.STRING
        ? new String(cursor.data(), start, length, UTF_8)
        : new Bytes(Arrays.copyOfRange(cursor.data(), start, start + length));
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    int length = length(cursor);
    int start = cursor.take(length);
    column.appendBytes(wanted, cursor.data(), start, length);
  }

  @Override
  void skip(Cursor cursor) {
    cursor.take(length(cursor));
  }

  private int length(Cursor cursor) {
    return size == ANY_SIZE ? cursor.readInt() : size;
  }
}
