package dev.squab.pig.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices, and names that are new to the script. */
final class Dice {
  private final Random random;
  private int names;

  Dice(long seed) {
    // Random's first values are alike for seeds that are close.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[below(choices.length)];
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  <T> Optional<T> pick(List<T> choices, Predicate<T> fits) {
    List<T> fitting = choices.stream().filter(fits).toList();
    return fitting.isEmpty() ? Optional.empty() : Optional.of(pick(fitting));
  }

  <T> List<T> shuffled(List<T> choices) {
    List<T> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  <T> List<T> several(int least, int most, Supplier<T> each) {
    return Stream.generate(each).limit(between(least, most)).toList();
  }

  String name(String prefix) {
    return prefix + names++;
  }
}
