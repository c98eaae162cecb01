package dev.squab.builtin;

import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The fields of several tuples, as one tuple. */
record Concat() implements StatelessFunction {
  @Override
  public String name() {
    return "concat";
  }

  @Override
  public Type type() {
    return TupleType.ANY;
  }

  @Override
  public Vector apply(Batch arguments) {
    List<TupleVector> parts =
        IntStream.range(0, arguments.width())
            .mapToObj(i -> Vectors.asTuples(arguments.column(i)))
            .toList();
    if (parts.stream().limit(parts.size() - 1L).allMatch(Concat::hasOneWidth)) {
      return sideBySide(parts);
    }
    VectorBuilder tuples = new VectorBuilder(arguments.size());
    for (int row = 0; row < arguments.size(); row++) {
      int width = 0;
      for (TupleVector part : parts) {
        width += width(part, row);
      }
      VectorBuilder[] fields = tuples.beginTuple(width);
      int next = 0;
      for (TupleVector part : parts) {
        for (int field = 0; field < width(part, row); field++) {
          fields[next++].append(part.field(field), row);
        }
      }
      tuples.endTuple();
    }
    return tuples.build();
  }

  private static boolean hasOneWidth(TupleVector part) {
    for (int row = 1; row < part.size(); row++) {
      if (width(part, row) != width(part, 0)) {
        return false;
      }
    }
    return true;
  }

  /** For when each field lands in one column, as only the last part's width varies. */
  private static Vector sideBySide(List<TupleVector> parts) {
    TupleVector last = parts.get(parts.size() - 1);
    List<Vector> fields = new ArrayList<>();
    for (TupleVector part : parts.subList(0, parts.size() - 1)) {
      IntStream.range(0, width(part, 0)).mapToObj(part::field).forEach(fields::add);
    }
    int before = fields.size();
    int[] widths = null;
    int widest = width(last, 0);
    if (!hasOneWidth(last)) {
      widths = new int[last.size()];
      Arrays.setAll(widths, row -> before + width(last, row));
      widest = Math.max(1, last.fieldCount());
    }
    IntStream.range(0, widest).mapToObj(last::field).forEach(fields::add);
    return new TupleVector(last.size(), fields.toArray(Vector[]::new), widths, null);
  }

  private static int width(TupleVector part, int row) {
    return part.isNull(row) ? 1 : part.width(row);
  }
}
