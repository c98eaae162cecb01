package dev.squab.expression;

import java.io.Serializable;
import java.util.List;

/** One column of an ordering. Null is the lowest value. */
public record SortKey(int column, boolean descending) implements Serializable {
  public static List<SortKey> ascending(List<Integer> columns) {
    return columns.stream().map(column -> new SortKey(column, false)).toList();
  }

  public static List<Integer> columns(List<SortKey> keys) {
    return keys.stream().map(SortKey::column).toList();
  }
}
