package dev.squab.benchmark.data;

import java.util.Map;

/** How much input a workload reads, in megabytes before compression. */
public record Size(String name, double megabytes) {
  public static final Size TINY = new Size("tiny", 0.5);

  private static final Map<String, Double> NAMED =
      Map.of(TINY.name, TINY.megabytes, "usual", 320.0, "1gb", 1050.0, "10x", 3200.0);

  /** Parses a size's name, or a whole number of megabytes. */
  public static Size parse(String text) {
    Double named = NAMED.get(text);
    if (named != null) {
      return new Size(text, named);
    }
    if (!text.matches("[1-9][0-9]{0,5}")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not tiny, usual, 1gb, 10x or a number of megabytes");
    }
    return new Size(text + "mb", Integer.parseInt(text));
  }

  long scale(double perMegabyte) {
    return Math.max(1, Math.round(perMegabyte * megabytes));
  }
}
