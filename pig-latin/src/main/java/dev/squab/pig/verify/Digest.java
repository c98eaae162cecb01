package dev.squab.pig.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * An output of any size in fixed memory: sums of its rows' hashes by bucket, and of their order.
 */
final class Digest {
  static final int BUCKETS = 1 << 16;

  final long[] sums = new long[BUCKETS];
  final long[] counts = new long[BUCKETS];
  long rowOrder;
  long keyOrder;
  boolean keysKnown = true;

  Digest(Output output, UnaryOperator<String> form) throws IOException {
    output.read(
        row -> {
          long hash = hash(form.apply(row));
          sums[bucket(hash)] += hash;
          counts[bucket(hash)]++;
          rowOrder = rowOrder * 31 + hash;
          String key = output.key(row);
          if (key == null) {
            keysKnown = false;
          } else {
            keyOrder = keyOrder * 31 + hash(form.apply(key));
          }
        });
  }

  long rows() {
    return Arrays.stream(counts).sum();
  }

  boolean hasSameRows(Digest other) {
    return Arrays.equals(sums, other.sums);
  }

  static int bucket(String row) {
    return bucket(hash(row));
  }

  private static int bucket(long hash) {
    return (int) (hash & (BUCKETS - 1));
  }

  private static long hash(String text) {
    return Hashing.murmur3_128(1).hashBytes(text.getBytes(ISO_8859_1)).asLong();
  }
}
