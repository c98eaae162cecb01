package dev.squab.vector;

import java.util.Map;

/** Finds the order in which a map would give its entries, mostly without building the map. */
final class KeyOrderer {
  /** Up to here a hash table has at most 64 buckets, and so one word tells which are in use. */
  private static final int MOST_ENTRIES = 48;

  private static final int END = -1;

  private final BytesVector keys;
  private final MapOrder order;
  private final int[] firstInBucket = new int[Long.SIZE];
  private final int[] nextInBucket = new int[MOST_ENTRIES];
  private final int[] hashes = new int[MOST_ENTRIES];

  KeyOrderer(BytesVector keys, MapOrder order) {
    this.keys = keys;
    this.order = order;
  }

  /**
   * Writes the numbers of one map's entries from {@code at} on, and returns where they end. A
   * repeated key has the place of its first entry and the number of its last.
   */
  int write(int start, int length, int[] target, int at) {
    int end = at;
    if (order == MapOrder.LISTED || length <= 1) {
      for (int entry = start; entry < start + length; entry++) {
        target[end++] = entry;
      }
      return end;
    }
    long used = length <= MOST_ENTRIES ? fillBuckets(start, length) : 0;
    if (used == 0) {
      return writeThroughMap(start, length, target, at);
    }
    for (; used != 0; used &= used - 1) {
      int bucket = Long.numberOfTrailingZeros(used);
      for (int entry = firstInBucket[bucket]; entry != END; entry = nextInBucket[entry]) {
        target[end++] = start + entry;
      }
    }
    return end;
  }

  /** Returns the buckets in use, or none if two keys may be equal or a chain grows too long. */
  private long fillBuckets(int start, int length) {
    int mask = order.buckets(length) - 1;
    long used = 0;
    for (int entry = length - 1; entry >= 0; entry--) {
      int hash = hash(start + entry);
      int bucket = (hash ^ (hash >>> Short.SIZE)) & mask;
      int next = (used & (1L << bucket)) == 0 ? END : firstInBucket[bucket];
      for (int other = next, chain = 1; other != END; other = nextInBucket[other]) {
        if (hashes[other] == hash || ++chain > MapOrder.LONGEST_CHAIN) {
          return 0;
        }
      }
      hashes[entry] = hash;
      nextInBucket[entry] = next;
      firstInBucket[bucket] = entry;
      used |= 1L << bucket;
    }
    return used;
  }

  /** The {@link String#hashCode} of a key. */
  private int hash(int entry) {
    byte[] data = keys.data();
    int hash = 0;
    int signs = 0;
    for (int at = keys.starts()[entry], end = at + keys.lengths()[entry]; at < end; at++) {
      hash = 31 * hash + data[at];
      signs |= data[at];
    }
    return signs < 0 ? keys.string(entry).hashCode() : hash;
  }

  private int writeThroughMap(int start, int length, int[] target, int at) {
    Map<String, Integer> entries = order.newMap(length);
    for (int entry = start; entry < start + length; entry++) {
      entries.put(keys.string(entry), entry);
    }
    int end = at;
    for (int entry : entries.values()) {
      target[end++] = entry;
    }
    return end;
  }
}
