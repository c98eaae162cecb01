package dev.squab.format.avro;

import dev.squab.value.Tuple;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Arrays;

/**
 * A file's or an array's items, which must be tuples: any other value is wrapped in one, and a null
 * in place of a record is a tuple of nulls. The compact form is not yet wrapped.
 */
final class ItemDecoder extends Decoder {
  private final Decoder items;
  private final boolean wraps;
  private final int width;

  private ItemDecoder(Decoder items, boolean wraps, int width) {
    this.items = items;
    this.wraps = wraps;
    this.width = width;
  }

  /** The decoder gives tuples of the given width, or nulls. */
  static ItemDecoder ofRecords(Decoder records, int width) {
    return new ItemDecoder(records, false, width);
  }

  static ItemDecoder ofValues(Decoder values) {
    return new ItemDecoder(values, true, 1);
  }

  @Override
  Tuple read(Cursor cursor) {
    Object item = items.read(cursor);
    if (wraps) {
      return Tuple.of(new Object[] {item});
    }
    return item instanceof Tuple tuple ? tuple : Tuple.of(new Object[width]);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    items.append(cursor, column);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column, int count) {
    items.append(cursor, column, count);
  }

  @Override
  void skip(Cursor cursor) {
    items.skip(cursor);
  }

  @Override
  void skip(Cursor cursor, int count) {
    items.skip(cursor, count);
  }

  @Override
  TupleVector arrange(Vector built) {
    Vector arranged = items.arrange(built);
    if (wraps) {
      return TupleVector.of(arranged);
    }
    Vector[] fields = new Vector[width];
    Arrays.setAll(fields, Vectors.asTuples(arranged)::field);
    return new TupleVector(built.size(), fields, null, null);
  }
}
