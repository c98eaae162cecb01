package dev.squab.internal.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a sequence into consecutive shares of about equal weight. */
final class Shares {
  private Shares() {}

  /** Where each share ends, exclusively. None is empty, so there may be fewer than asked for. */
  static List<Integer> ends(long[] weights, int shares) {
    List<Integer> ends = new ArrayList<>();
    long left = Arrays.stream(weights).sum();
    long taken = 0;
    for (int i = 0; i + 1 < weights.length && ends.size() + 1 < shares; i++) {
      taken += weights[i];
      if (taken > 0
          && taken < left
          && taken + weights[i + 1] / 2 >= left / (shares - ends.size())) {
        ends.add(i + 1);
        left -= taken;
        taken = 0;
      }
    }
    ends.add(weights.length);
    return ends;
  }
}
