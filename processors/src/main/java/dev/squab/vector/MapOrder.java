package dev.squab.vector;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order in which a map gives its keys. It shows in stored text, and to functions. */
public enum MapOrder {
  /** That in which the entries were listed, which must be with no key twice. */
  LISTED,
  /** That of a {@link HashMap} of the default capacity, as Pig makes of text. */
  HASHED,
  /** That of a {@link HashMap} that was sized for its entries, as Avro's reader makes. */
  TIGHTLY_HASHED;

  /** A hash map rearranges a bucket that outgrows this. */
  static final int LONGEST_CHAIN = 8;

  private static final int DEFAULT_BUCKETS = 16;

  /** An empty map that will have this order once the entries are put in. */
  public <V extends @Nullable Object> Map<String, V> newMap(int entries) {
    return switch (this) {
      case LISTED -> new LinkedHashMap<>(buckets(entries));
      case HASHED -> new HashMap<>();
      // Growing takes time, and only shows in the order of a rearranged bucket.
      case TIGHTLY_HASHED -> new HashMap<>(entries <= LONGEST_CHAIN ? buckets(entries) : entries);
    };
  }

  /** The size to which the hash table grows: a power of two, at most three quarters full. */
  int buckets(int entries) {
    int needed = entries + (entries + 2) / 3;
    return Math.max(Integer.highestOneBit(2 * needed - 1), this == HASHED ? DEFAULT_BUCKETS : 1);
  }
}
