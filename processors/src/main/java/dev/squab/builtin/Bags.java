package dev.squab.builtin;

import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions that make bags, and that measure what has parts. */
public final class Bags {
  private Bags() {}

  /** A bag of the arguments, with each that is not a tuple in a tuple of its own. */
  public static ScalarFunction collect(BagType type) {
    return new Collect(type);
  }

  /** The number of a tuple's fields, of a map's entries, or of raw bytes. */
  public static ScalarFunction size() {
    return new Size();
  }

  /**
   * A tuple of the arguments for each subset of them, with {@code all} in place of the others. A
   * null argument becomes the string "unknown".
   */
  public static ScalarFunction cube(List<Type> dimensions, @Nullable String all) {
    return new Dimensions(List.copyOf(dimensions), all, false);
  }

  /** Like {@link #cube}, but only for the subsets that are a prefix of the arguments. */
  public static ScalarFunction rollUp(List<Type> dimensions, @Nullable String all) {
    return new Dimensions(List.copyOf(dimensions), all, true);
  }

  static BagType of(String field, Type type) {
    return new BagType(new TupleType(Schema.of(new Field(field, type))));
  }

  private record Collect(@Override BagType type) implements StatelessFunction {
    @Override
    public String name() {
      return "TOBAG";
    }

    @Override
    public Vector apply(Batch arguments) {
      VectorBuilder bags = new VectorBuilder(arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        VectorBuilder elements = bags.beginBag();
        for (int i = 0; i < arguments.width(); i++) {
          Vector values = arguments.column(i);
          if (values instanceof TupleVector
              ? !values.isNull(row)
              : values instanceof ObjectVector && values.get(row) instanceof Tuple) {
            elements.append(values, row);
          } else {
            elements.beginTuple(1)[0].append(values, row);
            elements.endTuple();
          }
        }
        bags.endBag();
      }
      return bags.build();
    }
  }

  private record Size() implements StatelessFunction {
    @Override
    public String name() {
      return "SIZE";
    }

    @Override
    public Type type() {
      return ScalarType.LONG;
    }

    @Override
    public Purity purity() {
      return Purity.DETERMINISTIC;
    }

    @Override
    public Usage argumentUsage(int argument, Usage result) {
      return Usage.KEY_SET;
    }

    @Override
    public Vector apply(Batch arguments) {
      Vector values = arguments.column(0);
      long[] sizes = new long[values.size()];
      for (int row = 0; row < sizes.length; row++) {
        if (values instanceof BytesVector bytes && bytes.type() == ScalarType.UNTYPED) {
          sizes[row] = bytes.lengths()[row];
        } else if (values instanceof TupleVector tuples) {
          sizes[row] = tuples.width(row);
        } else if (values instanceof EntryVector maps) {
          sizes[row] = maps.entries().lengths()[row];
        } else {
          sizes[row] = sizeOf(values.get(row));
        }
      }
      return new LongVector(ScalarType.LONG, sizes.length, sizes, values.nulls());
    }

    private static int sizeOf(@Nullable Object value) {
      if (value instanceof Map<?, ?> map) {
        return map.size();
      } else if (value instanceof Tuple tuple) {
        return tuple.size();
      }
      return value == null ? 0 : Vectors.expect(Bytes.class, value).array().length;
    }
  }
}
