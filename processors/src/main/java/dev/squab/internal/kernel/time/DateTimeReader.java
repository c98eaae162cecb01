package dev.squab.internal.kernel.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.Tally;
import dev.squab.vector.BytesVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.ISODateTimeFormat;
import org.jspecify.annotations.Nullable;

/**
 * Reads datetimes as Joda-Time does, but goes without it for text that is digits in fixed places.
 */
public final class DateTimeReader {
  private static final int DATE_LENGTH = "yyyy-MM-dd".length();

  private final Zones zones = new Zones();
  private final List<Shortcut> shortcuts = new ArrayList<>();
  private final DateTimeFormatter formatter;
  private final boolean iso;

  private record Shortcut(DigitLayout layout, Chronology calendar) {}

  private DateTimeReader(DateTimeFormatter formatter, boolean iso) {
    this.formatter = formatter;
    this.iso = iso;
  }

  /**
   * For ISO 8601, with a T or a space before the time. {@code zone} is for text without an offset.
   */
  public static DateTimeReader iso(DateTimeZone zone) {
    Chronology calendar = ISOChronology.getInstance(zone);
    DateTimeReader reader =
        new DateTimeReader(
            ISODateTimeFormat.dateOptionalTimeParser().withOffsetParsed().withChronology(calendar),
            true);
    for (String time : List.of("", " HH:mm:ss", "'T'HH:mm:ss", "'T'HH:mm:ss.SSS")) {
      reader.addShortcut("yyyy-MM-dd" + time, calendar);
    }
    for (String time : List.of("'T'HH:mm:ss'Z'", "'T'HH:mm:ss.SSS'Z'")) {
      reader.addShortcut("yyyy-MM-dd" + time, calendar.withUTC());
    }
    return reader;
  }

  /** {@code forced} moves even a time that names its own zone into {@code zone}. */
  public static DateTimeReader of(String pattern, DateTimeZone zone, boolean forced) {
    Chronology calendar = ISOChronology.getInstance(zone);
    DateTimeFormatter formatter = DateTimeFormat.forPattern(pattern).withChronology(calendar);
    DateTimeReader reader =
        new DateTimeReader(forced ? formatter.withZone(zone) : formatter, false);
    reader.addShortcut(pattern, calendar);
    return reader;
  }

  /** Text that is no datetime becomes null, and is counted unless it is empty. */
  public Vector read(BytesVector texts, Tally misfits) {
    @Nullable Object[] times = new Object[texts.size()];
    for (int row = 0; row < times.length; row++) {
      if (!texts.isNull(row) && texts.lengths()[row] > 0) {
        try {
          times[row] = read(texts.data(), texts.starts()[row], texts.lengths()[row]);
        } catch (IllegalArgumentException | ArithmeticException e) {
          int bad = row;
          misfits.add(() -> texts.get(bad));
        }
      }
    }
    return new ObjectVector(times.length, times);
  }

  /** Throws {@link IllegalArgumentException} if the text is no datetime. */
  public ZonedDateTime read(String text) {
    boolean spaced = iso && text.length() > DATE_LENGTH && text.charAt(DATE_LENGTH) == ' ';
    DateTime time =
        formatter.parseDateTime(
            spaced ? text.substring(0, DATE_LENGTH) + 'T' + text.substring(DATE_LENGTH + 1) : text);
    return zones.at(time.getMillis(), time.getZone());
  }

  /** An instant, in the zone of text that names none. */
  public ZonedDateTime at(long millis) {
    return zones.at(millis, formatter.getChronology().getZone());
  }

  private ZonedDateTime read(byte[] data, int start, int length) {
    for (Shortcut shortcut : shortcuts) {
      long millis = shortcut.layout().read(data, start, length, shortcut.calendar());
      if (millis != DigitLayout.NO_FIT) {
        return zones.at(millis, shortcut.calendar().getZone());
      }
    }
    return read(new String(data, start, length, UTF_8));
  }

  private void addShortcut(String pattern, Chronology calendar) {
    DigitLayout layout = DigitLayout.of(pattern);
    if (layout != null) {
      shortcuts.add(new Shortcut(layout, calendar));
    }
  }
}
