package dev.squab.benchmark.rows;

import java.util.Optional;

/**
 * A summary of an output by which to tell whether another has the same rows.
 *
 * @param rowHash the sum of the hashes of the rows' exact fields
 * @param orderHash a hash of the sequence of ordering keys
 * @param sums the inexact fields, each weighted by its row's hash, and added up in buckets
 * @param magnitudes the same sums without signs, which bound the rounding error
 */
public record Digest(long rows, long rowHash, long orderHash, double[] sums, double[] magnitudes) {
  private static final double TOLERANCE = 1e-10;

  /** Says how this differs from the expected digest, if it does. */
  public Optional<String> differenceFrom(Digest expected) {
    if (rows != expected.rows) {
      return Optional.of(rows + " rows, not " + expected.rows);
    }
    if (rowHash != expected.rowHash) {
      return Optional.of("other values");
    }
    if (orderHash != expected.orderHash) {
      return Optional.of("another order");
    }
    for (int bucket = 0; bucket < sums.length; bucket++) {
      double error = Math.abs(sums[bucket] - expected.sums[bucket]);
      if (Double.isNaN(error) || error > TOLERANCE * expected.magnitudes[bucket]) {
        return Optional.of("other floating-point values");
      }
    }
    return Optional.empty();
  }
}
