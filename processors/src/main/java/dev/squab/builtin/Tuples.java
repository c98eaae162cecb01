package dev.squab.builtin;

import dev.squab.function.ScalarFunction;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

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
    public Usage argumentUsage(int argument, Usage result) {
      return result.whole()
          ? result
          : result.fields().entrySet().stream()
              .map(field -> Usage.ofField(from + field.getKey(), field.getValue()))
              .reduce(Usage.OUTLINE, Usage::union);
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
