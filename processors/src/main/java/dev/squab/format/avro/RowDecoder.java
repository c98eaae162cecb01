package dev.squab.format.avro;

import dev.squab.value.Tuple;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;

/**
 * A file's or an array's items, which must be tuples: any other value is wrapped in one, and a null
 * in place of a record is a tuple of nulls.
 */
final class RowDecoder extends Decoder {
  private final Decoder tuples;
  private final int width;

  /** The decoder gives tuples of the given width, or nulls. */
  RowDecoder(Decoder tuples, int width) {
    this.tuples = tuples;
    this.width = width;
  }

  @Override
  Tuple read(Cursor cursor) {
    return tuples.read(cursor) instanceof Tuple tuple ? tuple : Tuple.of(new Object[width]);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    tuples.append(cursor, column);
  }

  @Override
  void skip(Cursor cursor) {
    tuples.skip(cursor);
  }

  @Override
  TupleVector arrange(Vector built) {
    TupleVector arranged = Vectors.asTuples(tuples.arrange(built));
    Vector[] fields = new Vector[width];
    for (int i = 0; i < width; i++) {
      fields[i] = arranged.field(i);
    }
    return new TupleVector(built.size(), fields, null, null);
  }
}
