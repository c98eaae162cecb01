package dev.squab.pig.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Whether the two engines wrote the same rows to one output, with a few lines that say how. */
record Comparison(boolean same, String text) {
  private static final int ROWS_HELD = 100_000;
  private static final int ROWS_SHOWN = 5;

  static Comparison of(Output pig, Output squab) throws IOException {
    Digest expected = new Digest(pig, UnaryOperator.identity());
    Digest actual = new Digest(squab, UnaryOperator.identity());
    String verdict = "the same %,d rows".formatted(expected.rows());
    if (!expected.hasSameRows(actual)) {
      expected = new Digest(pig, LooseText::of);
      actual = new Digest(squab, LooseText::of);
      verdict += ", but for the order within bags and maps, or digits past the tenth";
    }
    if (!expected.hasSameRows(actual)) {
      return new Comparison(
          false,
          "DIFFERENT: %,d rows from Pig, %,d from Squab%s"
              .formatted(expected.rows(), actual.rows(), examples(pig, expected, squab, actual)));
    }
    if (!pig.ordered() || expected.rowOrder == actual.rowOrder) {
      return new Comparison(true, verdict + (pig.ordered() ? ", in the same order" : ""));
    }
    if (!expected.keysKnown) {
      return new Comparison(
          true, verdict + "; the order differs, as it may among ties, and was not checked");
    }
    return expected.keyOrder == actual.keyOrder
        ? new Comparison(true, verdict + ", in the same order but for ties")
        : new Comparison(false, "DIFFERENT order of " + verdict);
  }

  /** Reads the rows of as many unequal buckets as fit in memory, and shows those that are extra. */
  private static String examples(Output pig, Digest expected, Output squab, Digest actual)
      throws IOException {
    BitSet chosen = new BitSet();
    long held = 0;
    for (int bucket = 0; bucket < Digest.BUCKETS && held < ROWS_HELD; bucket++) {
      if (expected.sums[bucket] != actual.sums[bucket]) {
        chosen.set(bucket);
        held += expected.counts[bucket] + actual.counts[bucket];
      }
    }
    Map<String, Long> surplus = new TreeMap<>();
    count(pig, 1, chosen, surplus);
    count(squab, -1, chosen, surplus);
    return show("Pig", 1, surplus) + show("Squab", -1, surplus);
  }

  private static void count(Output output, long step, BitSet chosen, Map<String, Long> surplus)
      throws IOException {
    output.read(
        row -> {
          String loose = LooseText.of(row);
          if (chosen.get(Digest.bucket(loose))) {
            surplus.merge(loose, step, Long::sum);
          }
        });
  }

  private static String show(String engine, int sign, Map<String, Long> surplus) {
    List<String> extra =
        surplus.entrySet().stream()
            .filter(row -> Long.signum(row.getValue()) == sign)
            .map(row -> new String(row.getKey().getBytes(ISO_8859_1), UTF_8))
            .toList();
    StringBuilder text = new StringBuilder();
    for (String row : extra.subList(0, Math.min(extra.size(), ROWS_SHOWN))) {
      text.append("\n  only from ").append(engine).append(": ").append(SquabException.quote(row));
    }
    return text + (extra.size() > ROWS_SHOWN ? "\n  and more from " + engine : "");
  }
}
