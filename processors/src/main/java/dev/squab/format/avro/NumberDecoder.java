package dev.squab.format.avro;

import dev.squab.type.ScalarType;
import dev.squab.vector.VectorBuilder;
import org.apache.avro.Schema;

/** Booleans and numbers, widened where the reader asks for it. */
final class NumberDecoder extends Decoder {
  private final Schema.Type written;
  private final ScalarType wanted;

  NumberDecoder(Schema.Type written, ScalarType wanted) {
    this.written = written;
    this.wanted = wanted;
  }

  @Override
  Object read(Cursor cursor) {
    return switch (wanted) {
      case BOOLEAN -> Boolean.valueOf(whole(cursor) != 0);
      case INT -> Integer.valueOf((int) whole(cursor));
      case LONG -> Long.valueOf(whole(cursor));
      case FLOAT -> Float.valueOf((float) real(cursor));
      default -> Double.valueOf(real(cursor));
    };
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    if (wanted == ScalarType.DOUBLE) {
      column.appendDouble(wanted, real(cursor));
    } else if (wanted == ScalarType.FLOAT) {
      column.appendDouble(wanted, (float) real(cursor));
    } else {
      column.appendLong(wanted, whole(cursor));
    }
  }

  @Override
  void skip(Cursor cursor) {
    if (written == Schema.Type.DOUBLE) {
      cursor.take(Double.BYTES);
    } else if (written == Schema.Type.FLOAT) {
      cursor.take(Float.BYTES);
    } else {
      cursor.skipLong();
    }
  }

  @Override
  void append(Cursor cursor, VectorBuilder column, int count) {
    if (written != Schema.Type.LONG || wanted != ScalarType.LONG) {
      super.append(cursor, column, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      column.appendLong(ScalarType.LONG, cursor.readLong());
    }
  }

  @Override
  void skip(Cursor cursor, int count) {
    if (written == Schema.Type.DOUBLE || written == Schema.Type.FLOAT) {
      super.skip(cursor, count);
    } else {
      cursor.skipLongs(count);
    }
  }

  private long whole(Cursor cursor) {
    if (written == Schema.Type.BOOLEAN) {
      return cursor.data()[cursor.take(1)] == 0 ? 0 : 1;
    }
    return written == Schema.Type.INT ? cursor.readInt() : cursor.readLong();
  }

  private double real(Cursor cursor) {
    if (written == Schema.Type.DOUBLE) {
      return cursor.readDouble();
    }
    return written == Schema.Type.FLOAT ? cursor.readFloat() : (double) cursor.readLong();
  }
}
