package dev.squab.internal.exchange;

import dev.squab.expression.SortKey;
import java.io.Serializable;
import java.util.List;

/**
 * Rows on their way from the tasks of one or more stages to those of another.
 *
 * @param width how many leading columns travel; later ones only steer
 */
public record Exchange(int id, int width, Routing routing) implements Serializable {
  /** How a producer lays out its rows. Which consumer reads what is decided later, from sizes. */
  public sealed interface Routing extends Serializable {}

  /** Unordered, in a number of partitions. */
  public sealed interface Unordered extends Routing {
    int partitions();
  }

  /** One partition, in the order written: for broadcasts, and for handing rows on in order. */
  public record Together() implements Unordered {
    @Override
    public int partitions() {
      return 1;
    }
  }

  /** Equal keys share a partition. */
  public record ByHash(List<Integer> keys, int partitions) implements Unordered {}

  /** A column holds each row's partition. */
  public record ByColumn(int column, int partitions) implements Unordered {}

  /**
   * Sorted runs, each cut into about {@code segments} pieces, so that a consumer can fetch its
   * range of keys although the ranges are chosen after the runs are written.
   *
   * @param limit how many of the lowest rows are needed at most
   */
  public record Ordered(List<SortKey> keys, int segments, long limit) implements Routing {}
}
