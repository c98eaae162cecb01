package dev.squab.format.avro;

import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of whichever branch the writer chose. */
final class UnionDecoder extends Decoder {
  private final Decoder[] branches;

  /** The one branch that is not null, if there is just one: only it may use a compact form. */
  private final @Nullable Decoder only;

  UnionDecoder(Decoder[] branches) {
    this.branches = branches;
    List<Decoder> present =
        Arrays.stream(branches).filter(branch -> branch != ConstantDecoder.NULL).toList();
    this.only = present.size() == 1 ? present.get(0) : null;
  }

  @Override
  @Nullable Object read(Cursor cursor) {
    return branches[cursor.readInt()].read(cursor);
  }

  @Override
  void append(Cursor cursor, VectorBuilder column) {
    Decoder branch = branches[cursor.readInt()];
    if (branch == ConstantDecoder.NULL) {
      column.appendNull();
    } else if (branch instanceof BytesDecoder bytes) {
      bytes.append(cursor, column);
    } else if (branch instanceof NumberDecoder number) {
      number.append(cursor, column);
    } else if (branch == only) {
      branch.append(cursor, column);
    } else {
      column.append(branch.read(cursor));
    }
  }

  @Override
  void skip(Cursor cursor) {
    branches[cursor.readInt()].skip(cursor);
  }

  @Override
  Vector arrange(Vector built) {
    return only == null ? super.arrange(built) : only.arrange(built);
  }
}
