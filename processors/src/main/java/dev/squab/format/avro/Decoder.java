package dev.squab.format.avro;

import dev.squab.builtin.Texts;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** Reads values of one of a file's schemas as the reader wants them. See {@link Resolver}. */
abstract class Decoder {
  /** The next value as an object, for where columns do not serve. */
  abstract @Nullable Object read(Cursor cursor);

  abstract void skip(Cursor cursor);

  void skip(Cursor cursor, int count) {
    for (int i = 0; i < count; i++) {
      skip(cursor);
    }
  }

  /** Adds the next value to a column, maybe in a compact form that {@link #arrange} knows. */
  void append(Cursor cursor, VectorBuilder column) {
    column.append(read(cursor));
  }

  void append(Cursor cursor, VectorBuilder column, int count) {
    for (int i = 0; i < count; i++) {
      append(cursor, column);
    }
  }

  /** Turns a column of what {@link #append} added, and of nulls, into a sound vector of them. */
  Vector arrange(Vector built) {
    // Strings were taken on trust, and are checked here in one pass.
    return built instanceof BytesVector bytes && bytes.type() == ScalarType.STRING
        ? Texts.validUtf8(
            new BytesVector(
                ScalarType.UNTYPED,
                bytes.size(),
                bytes.data(),
                bytes.starts(),
                bytes.lengths(),
                bytes.nulls()))
        : built;
  }
}
