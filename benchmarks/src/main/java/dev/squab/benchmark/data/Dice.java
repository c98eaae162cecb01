package dev.squab.benchmark.data;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Seeded values for rows. StrictMath keeps them the same on every machine. */
final class Dice {
  private static final String[] WORDS = vocabulary(100_000);

  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(long bound) {
    return (int) random.nextLong(bound);
  }

  /** A number below the bound by Zipf's law: n comes up about 1/(n+1) as often as zero. */
  int skewed(long bound) {
    long rank = (long) StrictMath.exp(random.nextDouble() * StrictMath.log(bound + 1.0));
    return (int) Math.min(bound, rank) - 1;
  }

  boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  <T> @Nullable T nullAt(int percent, T value) {
    return percent(percent) ? null : value;
  }

  double money(int maximum) {
    return (1 + random.nextInt(100 * maximum)) / 100.0;
  }

  String oneOf(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** One of the first {@code choices} words, the earlier ones more often. */
  String word(int choices) {
    return WORDS[skewed(choices)];
  }

  String word() {
    return word(WORDS.length);
  }

  String words(int count) {
    StringBuilder text = new StringBuilder(word());
    for (int i = 1; i < count; i++) {
      text.append(' ').append(word());
    }
    return text.toString();
  }

  String address() {
    return "10." + below(4) + "." + skewed(256) + "." + below(256);
  }

  static String wordAt(int index) {
    return WORDS[index];
  }

  private static String[] vocabulary(int size) {
    SplittableRandom random = new SplittableRandom(size);
    String[] words = new String[size];
    for (int i = 0; i < size; i++) {
      char[] letters = new char[3 + random.nextInt(7)];
      for (int at = 0; at < letters.length; at++) {
        letters[at] = (char) ('a' + random.nextInt(26));
      }
      words[i] = new String(letters);
    }
    return words;
  }
}
