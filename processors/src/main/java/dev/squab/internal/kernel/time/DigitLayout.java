package dev.squab.internal.kernel.time;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joda.time.Chronology;
import org.jspecify.annotations.Nullable;

/** A datetime pattern in which every digit has a fixed place, such as {@code yyyy-MM-dd HH:mm}. */
final class DigitLayout {
  static final long NO_FIT = Long.MIN_VALUE;

  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");
  private static final int DATE_FIELDS = 3;
  private static final Pattern TOKEN =
      Pattern.compile("([a-zA-Z])\\1*|'([a-zA-Z])'(?!')|[-/:., _]");

  /**
   * For each place the character that must be there, or else the complement of its field's index.
   */
  private final int[] places;

  private final int[] values = new int[FIELDS.size()];

  private DigitLayout(int[] places) {
    this.places = places;
  }

  /** Null for a pattern of any other kind, or without a full date. */
  static @Nullable DigitLayout of(String pattern) {
    IntStream.Builder places = IntStream.builder();
    BitSet seen = new BitSet();
    Matcher token = TOKEN.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = token.end()) {
      if (!token.region(at, pattern.length()).lookingAt()) {
        return null;
      } else if (token.group(1) == null) {
        places.add(pattern.charAt(token.group(2) == null ? at : at + 1));
        continue;
      }
      int field = FIELDS.indexOf(token.group());
      if (field < 0 || seen.get(field)) {
        return null;
      }
      seen.set(field);
      token.group().chars().forEach(letter -> places.add(~field));
    }
    return seen.nextClearBit(0) < DATE_FIELDS ? null : new DigitLayout(places.build().toArray());
  }

  /**
   * The instant, or {@link #NO_FIT} for text of another shape.
   *
   * @throws IllegalArgumentException if the calendar has no such time
   */
  long read(byte[] data, int start, int length, Chronology calendar) {
    if (length != places.length) {
      return NO_FIT;
    }
    Arrays.fill(values, 0);
    for (int i = 0; i < length; i++) {
      int place = places[i];
      int digit = data[start + i] - '0';
      if (place >= 0 ? data[start + i] != place : digit < 0 || digit > 9) {
        return NO_FIT;
      } else if (place < 0) {
        values[~place] = 10 * values[~place] + digit;
      }
    }
    return calendar.getDateTimeMillis(
        values[0], values[1], values[2], values[3], values[4], values[5], values[6]);
  }
}
