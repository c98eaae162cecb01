package dev.squab.internal.exchange;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * What one producer wrote to an exchange, for the master to share out.
 *
 * @param bytes the size of each partition, or of each piece of the sorted rows
 * @param firstKeys the start of each sorted piece's first key, ascending; none for partitions
 */
public record Statistics(long[] bytes, List<byte[]> firstKeys) implements Serializable {
  public static final Statistics EMPTY = new Statistics(new long[0], List.of());

  public long bytes(int partition) {
    return partition < bytes.length ? bytes[partition] : 0;
  }

  public long total() {
    return Arrays.stream(bytes).sum();
  }
}
