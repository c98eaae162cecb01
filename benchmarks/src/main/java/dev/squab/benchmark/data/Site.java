package dev.squab.benchmark.data;

import static dev.squab.benchmark.data.Table.columns;
import static java.util.stream.Collectors.joining;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** A web site's logs and users, with skewed keys, nulls, maps and bags. */
final class Site {
  static final double USERS = 400;
  static final int MEMBER_SPACING = 200;

  private static final int WIDE_COLUMNS = 500;
  private static final int PROFILE_KEYS = 24;

  static final Schema VIEW =
      columns(
          "visitor string, action int, seconds int, term string, address string, moment int,"
              + " revenue double, info string, links string");
  static final Schema USER =
      columns("name string, phone string, street string, city string, state string, zip int");
  static final Schema WIDE = columns("visitor string, " + numbered(WIDE_COLUMNS - 1, "int"));
  static final Schema PROFILE = columns("seconds int, " + numbered(PROFILE_KEYS, "string"));
  static final Schema REQUEST =
      columns("address string, moment string, url string, status int, bytes long, agent string");

  private static final String[] BROWSERS = {"Falcon", "Heron", "Ibis", "Crawler"};
  private static final String[] SYSTEMS = {"X11; Linux x86_64", "Windows NT 10.0", "Android 14"};

  private Site() {}

  /** A tenth of the visitors are not among the users. */
  static @Nullable Object[] view(long number, Dice dice, Size size) {
    long visitors = size.scale(1.1 * USERS);
    // The prime scatters frequent visitors over the range of names.
    String visitor = userName(dice.skewed(visitors) * 1_000_003L % visitors);
    return view(dice.nullAt(5, visitor), dice);
  }

  static @Nullable Object[] sortedView(long number, Dice dice, Size size, long rowCount) {
    double position = (double) number / rowCount;
    return view(userName((long) (position * position * size.scale(1.1 * USERS))), dice);
  }

  private static @Nullable Object[] view(@Nullable String visitor, Dice dice) {
    StringBuilder links = new StringBuilder("{");
    for (int left = 1 + dice.below(6); left > 0; left--) {
      links.append('(').append(map(dice, 5)).append(left > 1 ? ")," : ")}");
    }
    return new @Nullable Object[] {
      visitor,
      1 + dice.skewed(4),
      dice.nullAt(5, dice.skewed(3_600)),
      dice.nullAt(15, dice.word()),
      dice.address(),
      dice.below(86_400),
      dice.nullAt(5, dice.money(100)),
      map(dice, 8),
      links.toString()
    };
  }

  private static String map(Dice dice, int keys) {
    StringBuilder map = new StringBuilder("[z#").append(dice.below(1_000));
    for (int key = 0; key < keys; key++) {
      if (dice.percent(70)) {
        map.append(',').append((char) ('a' + key)).append('#').append(dice.word());
      }
    }
    return map.append(']').toString();
  }

  static Object[] user(long number, Dice dice, Size size) {
    return new Object[] {
      userName(number),
      "555-" + dice.below(10_000),
      dice.below(500) + " " + dice.words(2),
      dice.word(2_000),
      dice.word(50),
      10_000 + dice.below(90_000)
    };
  }

  static Object[] member(long number, Dice dice, Size size) {
    return user(number * MEMBER_SPACING + 3, dice, size);
  }

  /** The key decides the row, so that rows repeat within and between tables. */
  static Object[] wide(long number, Dice dice, Size size) {
    int key = dice.below(size.scale(2 * USERS));
    Dice values = new Dice(key);
    Object[] row = new Object[WIDE_COLUMNS];
    row[0] = userName(key);
    for (int column = 1; column < row.length; column++) {
      row[column] = values.below(100);
    }
    return row;
  }

  static Object[] profile(long number, Dice dice, Size size) {
    Dice keys = new Dice(dice.below(size.scale(4_000)));
    Object[] row = new Object[1 + PROFILE_KEYS];
    row[0] = dice.below(3_600);
    for (int column = 1; column < row.length; column++) {
      row[column] = Dice.wordAt(keys.below(5_000));
    }
    return row;
  }

  static Object[] request(long number, Dice dice, Size size) {
    String time = DateTimeFormatter.ISO_TIME.format(LocalTime.ofSecondOfDay(dice.below(86_400)));
    String query = dice.percent(60) ? "?page=" + dice.skewed(20) + "&q=" + dice.word() : "";
    String browser = dice.oneOf(BROWSERS) + "/" + dice.below(130) + "." + dice.below(10);
    return new Object[] {
      dice.address(),
      dice.oneOf(Shop.DAYS) + "T" + time,
      "/" + dice.word(30) + "/" + dice.word() + ".html" + query,
      dice.percent(90) ? 200 : 404,
      dice.skewed(1_000_000),
      "Mozilla/5.0 (" + dice.oneOf(SYSTEMS) + ") " + browser
    };
  }

  /** Names have one length, and so sort as their numbers do. */
  private static String userName(long number) {
    return "user" + (1_000_000_000 + number);
  }

  private static String numbered(int count, String type) {
    return IntStream.range(0, count).mapToObj(i -> "c" + i + " " + type).collect(joining(", "));
  }
}
