package dev.squab.report;

import dev.squab.internal.dag.Descriptions;

/** Numbers as people read them. */
final class Figures {
  private Figures() {}

  static String count(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A count and its noun, which takes an s unless there is one. */
  static String count(long number, String noun) {
    return count(number) + " " + noun + (number == 1 ? "" : "s");
  }

  static String bytes(long bytes) {
    return Descriptions.bytes((double) bytes);
  }

  static String time(double millis) {
    long seconds = Math.round(millis / 1000);
    if (seconds >= 100) {
      return seconds / 60 + " min " + seconds % 60 + " s";
    }
    return millis < 999.5
        ? Math.round(millis) + " ms"
        : (double) Math.round(millis / 100) / 10 + " s";
  }
}
