package dev.squab.flow;

/** One key of a sort. Null is the lowest value. */
public final class Order {
  final String field;
  final boolean descending;

  private Order(String field, boolean descending) {
    this.field = field;
    this.descending = descending;
  }

  /** The lowest value first. */
  public static Order ascending(String field) {
    return new Order(field, false);
  }

  /** The highest value first. */
  public static Order descending(String field) {
    return new Order(field, true);
  }
}
