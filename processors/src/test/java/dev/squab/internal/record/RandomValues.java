package dev.squab.internal.record;

import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded values of every class, crowded around the edges where encodings go wrong. */
public final class RandomValues {
  private static final List<String> UNITS =
      List.of("\0", "\1", "\2", "a", "b", "é", "\uE000", "\uFFFF", "\uD83D\uDE00", "abcdefgh");
  private static final double[] REALS = {
    0.0,
    -0.0,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    1.5,
    -1.5,
    Double.MIN_VALUE
  };

  private final Random random;

  public RandomValues(long seed) {
    random = new Random(seed);
  }

  /** A column of one class, so that it gets a typed vector, or of all. */
  public Object[] column(int size) {
    int kind = random.nextInt(16);
    return Stream.generate(
            () -> random.nextInt(8) == 0 ? null : value(kind < 13 ? kind : random.nextInt(13), 2))
        .limit(size)
        .toArray();
  }

  private @Nullable Object value(int kind, int depth) {
    return switch (kind) {
      case 0 -> Boolean.valueOf(random.nextBoolean());
      case 1 -> Integer.valueOf((int) whole());
      case 2 -> Long.valueOf(whole());
      case 3 -> Float.valueOf((float) REALS[random.nextInt(REALS.length)]);
      case 4 -> Double.valueOf(REALS[random.nextInt(REALS.length)]);
      case 5 ->
          Instant.ofEpochMilli(random.nextInt(5) - 2L)
              .atZone(ZoneId.of(random.nextBoolean() ? "Europe/Berlin" : "+02:00"));
      case 6 -> Bytes.of(text());
      case 7 -> text();
      case 8 -> BigInteger.valueOf(whole()).pow(3);
      case 9 -> BigDecimal.valueOf(10L * (random.nextInt(25) - 12), random.nextInt(5) - 2);
      case 10 -> Collections.singletonMap(text(), part(depth));
      case 11 -> tuple(depth);
      default -> new ListBag(Stream.generate(() -> tuple(depth)).limit(random.nextInt(3)).toList());
    };
  }

  private Tuple tuple(int depth) {
    return Tuple.of(Stream.generate(() -> part(depth)).limit(random.nextInt(3)).toArray());
  }

  private @Nullable Object part(int depth) {
    return random.nextInt(4) == 0 ? null : value(random.nextInt(depth > 0 ? 13 : 2), depth - 1);
  }

  private long whole() {
    long power = 1L << random.nextInt(64);
    return (random.nextBoolean() ? power : -power) + random.nextInt(3) - 1;
  }

  private String text() {
    String start = random.nextInt(10) == 0 ? "long ".repeat(30) : "";
    return start
        + Stream.generate(() -> UNITS.get(random.nextInt(UNITS.size())))
            .limit(random.nextInt(4))
            .collect(Collectors.joining());
  }
}
