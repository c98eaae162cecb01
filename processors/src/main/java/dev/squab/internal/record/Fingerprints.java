package dev.squab.internal.record;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;

/**
 * A batch's keys in a head and a tail each. A key of up to twelve bytes is all there, with the
 * tail's lowest bit clear. A longer one has its hash as its head, and {@link #LONG_KEY} as its
 * tail.
 */
final class Fingerprints {
  static final long LONG_KEY = 1;
  private static final int SHORT_KEY_BYTES = Long.BYTES + Integer.BYTES;

  long[] heads = {};
  long[] tails = {};
  long[] hashes = {};

  static long hash(long head, long tail) {
    long mixed = (head ^ (head >>> 32)) * 0x9E3779B97F4A7C15L + tail;
    return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  /** Replaces the fingerprints with those of these keys. */
  Fingerprints take(Keys keys) {
    if (heads.length < keys.size()) {
      heads = new long[keys.size()];
      tails = new long[keys.size()];
      hashes = new long[keys.size()];
    }
    byte[] data = keys.data();
    for (int row = 0; row < keys.size(); row++) {
      int start = keys.start(row);
      int length = keys.length(row);
      long head;
      long tail;
      if (length <= SHORT_KEY_BYTES) {
        head = Words.getLong(data, start) & Words.lowBytes(length);
        tail = (Words.getLong(data, start + Long.BYTES) & Words.lowBytes(length - Long.BYTES)) << 1;
      } else {
        head = LongKeys.HASHER.hashBytesToLong(data, start, length);
        tail = LONG_KEY;
      }
      heads[row] = head;
      tails[row] = tail;
      hashes[row] = hash(head, tail);
    }
    return this;
  }

  /** Loaded only when a key is long. */
  private static final class LongKeys {
    static final Hasher64 HASHER = Hashing.wyhashFinal4();
  }
}
