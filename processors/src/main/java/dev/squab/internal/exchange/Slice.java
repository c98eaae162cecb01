package dev.squab.internal.exchange;

import java.io.Serializable;

/** Some partitions of some producers of an unordered exchange; the ends are exclusive. */
public record Slice(int fromPartition, int toPartition, int fromProducer, int toProducer)
    implements Serializable {
  public static final Slice ALL = partitions(0, Integer.MAX_VALUE);

  public static Slice partitions(int from, int to) {
    return new Slice(from, to, 0, Integer.MAX_VALUE);
  }
}
