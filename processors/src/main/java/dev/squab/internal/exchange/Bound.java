package dev.squab.internal.exchange;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Where one task's range of an ordered exchange ends and the next begins: before the rows with this
 * key from this producer. A hot key is spread by cutting between its producers.
 */
public record Bound(byte[] key, int producer) implements Serializable {
  /** Bounds and segment directories keep only this much of a key. */
  public static final int MAX_KEY_BYTES = 256;

  /** Whether a row comes before this bound, given how its key compares to the bound's. */
  boolean follows(int keyOrder, int rowProducer) {
    return keyOrder < 0 || (keyOrder == 0 && rowProducer < producer);
  }

  boolean follows(byte[] rowKey, int rowProducer) {
    return follows(Arrays.compareUnsigned(rowKey, key), rowProducer);
  }
}
