package dev.squab.internal.kernel.time;

import static java.util.Objects.requireNonNull;

import dev.squab.type.ScalarType;
import dev.squab.vector.LongVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalField;
import org.joda.time.DateTime;
import org.joda.time.Period;
import org.joda.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Computes on columns of datetimes, each in the calendar of its own zone. */
public final class Calendars {
  private final Zones zones = new Zones();

  public Vector field(Vector times, TemporalField field) {
    long[] results = new long[times.size()];
    for (int row = 0; row < results.length; row++) {
      if (!times.isNull(row)) {
        results[row] = zones.local(time(times, row)).getLong(field);
      }
    }
    return new LongVector(ScalarType.INT, results.length, results, times.nulls());
  }

  public static Vector millis(Vector times) {
    long[] results = new long[times.size()];
    for (int row = 0; row < results.length; row++) {
      results[row] = times.isNull(row) ? 0 : Zones.millis(time(times, row));
    }
    return new LongVector(ScalarType.LONG, results.length, results, times.nulls());
  }

  /** {@code sign} is 1 to add and -1 to subtract. */
  public Vector shift(Vector times, Period period, int sign) {
    @Nullable Object[] results = new Object[times.size()];
    for (int row = 0; row < results.length; row++) {
      if (!times.isNull(row)) {
        ZonedDateTime time = time(times, row);
        long millis = zones.chronology(time).add(period, Zones.millis(time), sign);
        results[row] = Instant.ofEpochMilli(millis).atZone(time.getZone());
      }
    }
    return new ObjectVector(results.length, results);
  }

  public Vector format(Vector times, DateTimeFormatter formatter) {
    VectorBuilder results = new VectorBuilder(times.size());
    for (int row = 0; row < times.size(); row++) {
      if (times.isNull(row)) {
        results.appendNull();
      } else {
        ZonedDateTime time = time(times, row);
        results.append(formatter.print(new DateTime(Zones.millis(time), zones.chronology(time))));
      }
    }
    return results.build();
  }

  private static ZonedDateTime time(Vector times, int row) {
    return Vectors.expect(ZonedDateTime.class, requireNonNull(times.get(row)));
  }
}
