package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.vector.VectorBuilder;
import java.util.List;

/** An enum's symbols, as strings. */
final class EnumDecoder extends Decoder {
  private final List<String> symbols;
  private final byte[][] encoded;

  EnumDecoder(List<String> symbols) {
    this.symbols = symbols;
    this.encoded = symbols.stream().map(symbol -> symbol.getBytes(UTF_8)).toArray(byte[][]::new);
  }

  @Override
  Object read(Cursor cursor) {
    return symbols.get(cursor.readInt());
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    byte[] symbol = encoded[cursor.readInt()];
    column.appendBytes(ScalarType.STRING, symbol, 0, symbol.length);
  }

  @Override
  void skip(Cursor cursor) {
    cursor.skipLong();
  }
}
