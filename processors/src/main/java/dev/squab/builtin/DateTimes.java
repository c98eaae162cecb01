package dev.squab.builtin;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** Datetimes as text, and in Joda-Time, whose spellings and arithmetic Pig's users rely on. */
public final class DateTimes {

  private DateTimes() {}

  public static String format(ZonedDateTime time) {
    return toJoda(time).toString();
  }

  public static ZonedDateTime fromJoda(DateTime time) {
    return Instant.ofEpochMilli(time.getMillis())
        .atZone(ZoneId.of(time.getZone().getID(), ZoneId.SHORT_IDS));
  }

  public static DateTime toJoda(ZonedDateTime time) {
    String zone = time.getZone().getId();
    return new DateTime(
        time.toInstant().toEpochMilli(),
        time.getZone() instanceof ZoneOffset || !DateTimeZone.getAvailableIDs().contains(zone)
            ? DateTimeZone.forOffsetMillis(time.getOffset().getTotalSeconds() * 1000)
            : DateTimeZone.forID(zone));
  }
}
