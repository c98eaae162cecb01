package dev.squab.internal.kernel.time;

import dev.squab.builtin.DateTimes;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.jspecify.annotations.Nullable;

/**
 * Moves datetimes between the JDK's form and Joda-Time's. It remembers the last zone, since a
 * column seldom has two.
 */
public final class Zones {
  private ZoneId zone = ZoneOffset.UTC;
  private Chronology chronology = ISOChronology.getInstanceUTC();
  private @Nullable DateTimeZone jodaZone;
  private ZoneId converted = ZoneOffset.UTC;

  public static long millis(ZonedDateTime time) {
    return time.toEpochSecond() * 1000 + time.getNano() / 1_000_000;
  }

  /** The calendar of a datetime's zone. */
  public Chronology chronology(ZonedDateTime time) {
    if (!time.getZone().equals(zone)) {
      zone = time.getZone();
      chronology = DateTimes.toJoda(time).getChronology();
    }
    return chronology;
  }

  /** The wall clock by Joda-Time's rules, which may be newer or older than the JDK's. */
  public LocalDateTime local(ZonedDateTime time) {
    DateTimeZone rules = chronology(time).getZone();
    return rules.isFixed()
        ? time.toLocalDateTime()
        : time.toLocalDateTime()
            .plusSeconds(
                rules.getOffset(millis(time)) / 1000L - time.getOffset().getTotalSeconds());
  }

  public ZonedDateTime at(long millis, DateTimeZone target) {
    if (!target.equals(jodaZone)) {
      jodaZone = target;
      converted = DateTimes.fromJoda(new DateTime(0, target)).getZone();
    }
    return Instant.ofEpochMilli(millis).atZone(converted);
  }
}
