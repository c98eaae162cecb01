package dev.squab.builtin;

import dev.squab.function.ScalarFunction;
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
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions for rows and tuples whose width is not known. */
public final class Tuples {
  private Tuples() {}

  /**
   * The rows that flattening a value gives, as a bag that is never null: a bag's tuples, a map's
   * entries, a tuple itself, or any other value, null included, in a tuple of its own.
   */
  public static ScalarFunction flatten(Type declared) {
    return new Flatten(declared);
  }

  /** The fields of all its arguments, which are tuples. A null one counts as one null field. */
  public static ScalarFunction concat() {
    return new Concat();
  }

  /** A tuple's fields from this one on. */
  public static ScalarFunction slice(int from) {
    return slice(from, Integer.MAX_VALUE);
  }

  /** Those of a tuple's fields from {@code from} up to, not including, {@code to} that it has. */
  public static ScalarFunction slice(int from, int to) {
    return new Slice(from, to);
  }

  private record Flatten(Type declared) implements StatelessFunction {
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
      Vector values = arguments.column(0);
      if (values instanceof BagVector && values.nulls() == null) {
        return values;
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

  private record Concat() implements StatelessFunction {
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
      if (parts.stream().allMatch(part -> part.widths() == null && part.nulls() == null)) {
        Vector[] fields =
            parts.stream()
                .flatMap(part -> IntStream.range(0, part.fieldCount()).mapToObj(part::field))
                .toArray(Vector[]::new);
        return new TupleVector(arguments.size(), fields, null, null);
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

    private static int width(TupleVector part, int row) {
      return part.isNull(row) ? 1 : part.width(row);
    }
  }

  private record Slice(int from, int to) implements StatelessFunction {
    @Override
    public String name() {
      return "fieldsFrom$" + from;
    }

    @Override
    public Type type() {
      return TupleType.ANY;
    }

    @Override
    public Vector apply(Batch arguments) {
      TupleVector tuples = Vectors.asTuples(arguments.column(0));
      Vector[] fields =
          IntStream.range(from, Math.min(to, tuples.fieldCount()))
              .mapToObj(tuples::field)
              .toArray(Vector[]::new);
      int[] widths = null;
      if (tuples.widths() != null) {
        widths = new int[tuples.size()];
        Arrays.setAll(widths, row -> Math.max(0, Math.min(to, tuples.width(row)) - from));
      }
      return new TupleVector(tuples.size(), fields, widths, tuples.nulls());
    }
  }
}
