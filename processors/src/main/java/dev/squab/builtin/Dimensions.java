package dev.squab.builtin;

import dev.squab.function.GroupingSets;
import dev.squab.task.SquabException;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The groups of a cube or a roll-up that a row belongs to. */
record Dimensions(List<Type> types, @Nullable String all, boolean rollUp)
    implements StatelessFunction, GroupingSets {
  private static final String UNKNOWN = "unknown";
  private static final int MOST_CUBE_DIMENSIONS = 30;

  /** A batch that would grow past this gets bags that are computed as they are read. */
  private static final long MOST_VALUES = 1 << 21;

  Dimensions {
    if (!rollUp && types.size() > MOST_CUBE_DIMENSIONS) {
      throw new SquabException("a cube can have at most " + MOST_CUBE_DIMENSIONS + " dimensions");
    }
  }

  @Override
  public String name() {
    return rollUp ? "ROLLUP" : "CUBE";
  }

  @Override
  public Type type() {
    List<Field> fields =
        IntStream.range(0, types.size()).mapToObj(i -> new Field("$" + i, types.get(i))).toList();
    return new BagType(new TupleType(new Schema(fields)));
  }

  @Override
  public Vector apply(Batch arguments) {
    int rows = arguments.size();
    int groups = rollUp ? types.size() + 1 : 1 << types.size();
    Vector[] choices = new Vector[types.size()];
    Arrays.setAll(choices, dimension -> choices(arguments.column(dimension)));
    if ((long) rows * groups * choices.length > MOST_VALUES) {
      Object[] bags = new Object[rows];
      Arrays.setAll(bags, row -> new Groups(this, choices, row, groups));
      return new ObjectVector(rows, bags);
    }
    Vector[] fields = new Vector[choices.length];
    int[] picks = new int[rows * groups];
    for (int dimension = 0; dimension < fields.length; dimension++) {
      for (int row = 0, pick = 0; row < rows; row++) {
        for (int group = 0; group < groups; group++) {
          picks[pick++] = keeps(group, dimension) ? row : rows;
        }
      }
      fields[dimension] = choices[dimension].take(picks, picks.length);
    }
    int[] starts = new int[rows];
    int[] lengths = new int[rows];
    Arrays.setAll(starts, row -> row * groups);
    Arrays.fill(lengths, groups);
    return new BagVector(rows, new Batch(picks.length, fields).asTuples(), starts, lengths, null);
  }

  /** A dimension's value for each row, followed by the marker for all. */
  private Vector choices(Vector values) {
    VectorBuilder choices = new VectorBuilder(values.size() + 1);
    for (int row = 0; row < values.size(); row++) {
      if (values.isNull(row)) {
        choices.append(UNKNOWN);
      } else {
        choices.append(values, row);
      }
    }
    choices.append(all);
    return choices.build();
  }

  private boolean keeps(int group, int dimension) {
    int after = types.size() - 1 - dimension;
    return rollUp ? after >= group : ((group >>> after) & 1) == 0;
  }

  private static final class Groups implements Bag {
    private final Dimensions dimensions;
    private final Vector[] choices;
    private final int row;
    private final int count;

    Groups(Dimensions dimensions, Vector[] choices, int row, int count) {
      this.dimensions = dimensions;
      this.choices = choices;
      this.row = row;
      this.count = count;
    }

    @Override
    public long size() {
      return count;
    }

    @Override
    public Iterator<Tuple> iterator() {
      return IntStream.range(0, count).mapToObj(this::group).iterator();
    }

    private Tuple group(int group) {
      @Nullable Object[] fields = new Object[choices.length];
      Arrays.setAll(
          fields, i -> dimensions.keeps(group, i) ? choices[i].get(row) : dimensions.all());
      return Tuple.of(fields);
    }
  }
}
