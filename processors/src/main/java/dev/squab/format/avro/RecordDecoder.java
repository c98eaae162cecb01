package dev.squab.format.avro;

import dev.squab.value.Tuple;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records, as tuples. The compact form has only the fields that are used, in the file's order. */
final class RecordDecoder extends Decoder {
  static final int SKIPPED = -1;

  /** Reads one field into the reader's field at {@code position}, or skips it. */
  record Step(Decoder decoder, int position) {}

  private final Decoder[] decoders;
  private final int[] positions;
  private final int width;
  private final int used;

  RecordDecoder(List<Step> steps, int width) {
    this.decoders = steps.stream().map(Step::decoder).toArray(Decoder[]::new);
    this.positions = steps.stream().mapToInt(Step::position).toArray();
    this.width = width;
    this.used = (int) Arrays.stream(positions).filter(position -> position != SKIPPED).count();
  }

  @Override
  Object read(Cursor cursor) {
    @Nullable Object[] fields = new Object[width];
    for (int i = 0; i < decoders.length; i++) {
      if (positions[i] == SKIPPED) {
        decoders[i].skip(cursor);
      } else {
        fields[positions[i]] = decoders[i].read(cursor);
      }
    }
    return Tuple.of(fields);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    VectorBuilder[] fields = column.beginTuple(used);
    int next = 0;
    for (int i = 0; i < decoders.length; i++) {
      if (positions[i] == SKIPPED) {
        decoders[i].skip(cursor);
      } else {
        decoders[i].append(cursor, fields[next++]);
      }
    }
    column.endTuple();
  }

  @Override
  void skip(Cursor cursor) {
    for (Decoder decoder : decoders) {
      decoder.skip(cursor);
    }
  }

  @Override
  Vector arrange(Vector built) {
    if (!(built instanceof TupleVector compact)) {
      return built;
    }
    Vector[] fields = new Vector[width];
    Arrays.fill(fields, new NullVector(built.size()));
    int next = 0;
    for (int i = 0; i < decoders.length; i++) {
      if (positions[i] != SKIPPED) {
        fields[positions[i]] = decoders[i].arrange(compact.field(next++));
      }
    }
    return new TupleVector(built.size(), fields, null, built.nulls());
  }
}
