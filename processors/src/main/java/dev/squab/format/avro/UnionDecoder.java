package dev.squab.format.avro;

import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of whichever branch the writer chose. Compact forms cannot share a column with other
 * values, so only one branch uses its own. If that has scalars beside it, the union's compact form
 * is a tuple with either that branch or a scalar.
 */
final class UnionDecoder extends Decoder {
  private static final int COMPOUND = 0;
  private static final int SCALAR = 1;

  private final Decoder[] branches;

  /** The one branch that is neither null nor a scalar, if there is just one. */
  private final @Nullable Decoder compound;

  private final boolean split;

  UnionDecoder(Decoder[] branches) {
    this.branches = branches;
    List<Decoder> present =
        Arrays.stream(branches).filter(branch -> branch != ConstantDecoder.NULL).toList();
    List<Decoder> compounds = present.stream().filter(branch -> !isScalar(branch)).toList();
    this.compound = compounds.size() == 1 ? compounds.get(0) : null;
    this.split = compound != null && present.size() > 1;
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
    } else if (split) {
      branch.append(cursor, column.beginTuple(2)[branch == compound ? COMPOUND : SCALAR]);
      column.endTuple();
    } else if (branch instanceof BytesDecoder bytes) {
      bytes.append(cursor, column);
    } else if (branch instanceof NumberDecoder number) {
      number.append(cursor, column);
    } else if (branch == compound || branch instanceof EnumDecoder) {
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
    if (compound == null) {
      return super.arrange(built);
    } else if (split && built instanceof TupleVector halves) {
      return merge(compound.arrange(halves.field(COMPOUND)), super.arrange(halves.field(SCALAR)));
    }
    return compound.arrange(built);
  }

  private static boolean isScalar(Decoder branch) {
    return branch instanceof BytesDecoder
        || branch instanceof NumberDecoder
        || branch instanceof EnumDecoder;
  }

  private static Vector merge(Vector compounds, Vector scalars) {
    if (compounds instanceof NullVector || scalars instanceof NullVector) {
      return scalars instanceof NullVector ? compounds : scalars;
    }
    VectorBuilder mixture = new VectorBuilder(scalars.size());
    for (int row = 0; row < scalars.size(); row++) {
      mixture.append(scalars.isNull(row) ? compounds : scalars, row);
    }
    return mixture.build();
  }
}
