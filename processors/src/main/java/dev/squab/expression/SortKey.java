package dev.squab.expression;

import java.io.Serializable;
import java.util.List;

/** One column of an ordering. */
public record SortKey(int column, Direction direction) implements Serializable {
  /** All three agree on which values are equal. */
  public enum Direction {
    /** That of {@link dev.squab.value.ValueOrder}, with null first. */
    ASCENDING,
    DESCENDING,
    /**
     * The order in which MapReduce's serialized keys fall, and so that of Pig's groups: ascending,
     * but with shorter text first, then negative numbers after the others, and null last.
     */
    GROUPED
  }

  public SortKey(int column, boolean descending) {
    this(column, descending ? Direction.DESCENDING : Direction.ASCENDING);
  }

  public static List<SortKey> of(List<Integer> columns, Direction direction) {
    return columns.stream().map(column -> new SortKey(column, direction)).toList();
  }

  public static List<Integer> columns(List<SortKey> keys) {
    return keys.stream().map(SortKey::column).toList();
  }

  public boolean descending() {
    return direction == Direction.DESCENDING;
  }
}
