package dev.squab.builtin;

import dev.squab.internal.kernel.NullRows;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.value.Bag;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.EntryVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows that flattening a value gives, as a bag that is never null. */
record Flatten(Type declared) implements StatelessFunction {
  @Override
  public String name() {
    return "FLATTEN";
  }

  @Override
  public Type type() {
    if (declared instanceof TupleType tuple) {
      return new BagType(tuple);
    } else if (declared instanceof MapType map) {
      return new BagType(
          new TupleType(
              Schema.of(new Field("key", ScalarType.STRING), new Field("value", map.value()))));
    }
    return declared instanceof BagType ? declared : BagType.ANY;
  }

  @Override
  public Usage argumentUsage(int argument, Usage result) {
    return declared instanceof BagType || declared instanceof TupleType ? result : Usage.WHOLE;
  }

  @Override
  public Vector apply(Batch arguments) {
    Vector values =
        arguments.column(0) instanceof EntryVector maps ? maps.entries() : arguments.column(0);
    if (values instanceof BagVector && values.nulls() == null) {
      return values;
    } else if (values instanceof BagVector bags
        && bags.elements() instanceof TupleVector elements
        && elements.fieldCount() > 0) {
      return withRowForNull(bags, elements);
    } else if (values instanceof TupleVector && values.nulls() == null) {
      int[] ones = new int[values.size()];
      Arrays.fill(ones, 1);
      return new BagVector(values.size(), values, Vectors.range(0, values.size()), ones, null);
    }
    VectorBuilder bags = new VectorBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      if (values instanceof BagVector && !values.isNull(row)) {
        bags.append(values, row);
      } else {
        bags.append(rowsOf(values.get(row)));
      }
    }
    return bags.build();
  }

  /** Points the null bags at one more element, which is a tuple of one null. */
  private static Vector withRowForNull(BagVector bags, TupleVector elements) {
    int extra = elements.size();
    Vector[] fields = new Vector[elements.fieldCount()];
    Arrays.setAll(fields, field -> NullRows.append(elements.field(field)));
    int[] widths = null;
    if (elements.widths() != null || fields.length > 1) {
      widths = new int[extra + 1];
      Arrays.setAll(widths, row -> row == extra ? 1 : elements.width(row));
    }
    boolean[] nulls = null;
    if (elements.nulls() != null) {
      nulls = Arrays.copyOf(elements.nulls(), extra + 1);
      nulls[extra] = false;
    }
    int[] starts = new int[bags.size()];
    int[] lengths = new int[bags.size()];
    for (int row = 0; row < starts.length; row++) {
      starts[row] = bags.isNull(row) ? extra : bags.starts()[row];
      lengths[row] = bags.isNull(row) ? 1 : bags.lengths()[row];
    }
    return new BagVector(
        starts.length, new TupleVector(extra + 1, fields, widths, nulls), starts, lengths, null);
  }

  private static Bag rowsOf(@Nullable Object value) {
    if (value instanceof Bag bag) {
      return bag;
    } else if (value instanceof Map<?, ?> map) {
      return new ListBag(
          map.entrySet().stream()
              .map(entry -> Tuple.of(entry.getKey(), entry.getValue()))
              .toList());
    }
    return ListBag.of(value instanceof Tuple tuple ? tuple : Tuple.of(new Object[] {value}));
  }
}
