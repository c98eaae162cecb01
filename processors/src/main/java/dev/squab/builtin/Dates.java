package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.kernel.time.Calendars;
import dev.squab.internal.kernel.time.DateTimeReader;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.time.temporal.TemporalField;
import org.joda.time.DateTimeZone;
import org.joda.time.Period;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Functions of datetimes, with Joda-Time's patterns and arithmetic. Null gives null. A bad pattern,
 * zone or period throws {@link IllegalArgumentException} at once.
 */
public final class Dates {
  private Dates() {}

  /**
   * Reads a string. One that does not fit the pattern becomes null, and is counted.
   *
   * @param zone the zone of the result; null for that of {@link Casts#TIME_ZONE}
   */
  public static ScalarFunction parse(String pattern, @Nullable String zone) {
    if (!DateTimeFormat.forPattern(pattern).withZone(DateTimeZone.forID(zone)).isParser()) {
      throw new IllegalArgumentException("cannot parse by " + pattern);
    }
    return new Parse(pattern, zone);
  }

  /** A datetime as a string. */
  public static ScalarFunction format(String pattern) {
    if (!DateTimeFormat.forPattern(pattern).isPrinter()) {
      throw new IllegalArgumentException("cannot print by " + pattern);
    }
    return new Format(pattern);
  }

  /** Adds an ISO 8601 period such as {@code P1M2DT3H}, its largest unit first. */
  public static ScalarFunction plus(String period) {
    return new Shift(Period.parse(period), 1);
  }

  /** The reverse of {@link #plus}. */
  public static ScalarFunction minus(String period) {
    return new Shift(Period.parse(period), -1);
  }

  /** One part of a datetime's wall clock, as an int. The field must be serializable. */
  public static ScalarFunction part(TemporalField field) {
    return new Part(field);
  }

  /** The milliseconds since 1970 began in UTC. */
  public static ScalarFunction millis() {
    return new Millis();
  }

  private record Parse(String pattern, @Nullable String zone) implements TotalFunction {
    @Override
    public String name() {
      return "ToDate";
    }

    @Override
    public Type type() {
      return ScalarType.DATETIME;
    }

    @Override
    public Kernel open(TaskContext context) {
      DateTimeZone home =
          DateTimeZone.forID(zone == null ? context.configuration().get(Casts.TIME_ZONE) : zone);
      DateTimeReader reader = DateTimeReader.of(pattern, home, zone != null);
      Tally misfits = context.tally(name(), "not a datetime of the form " + pattern);
      return arguments -> {
        misfits.saw(arguments.size());
        return reader.read(Texts.of(arguments.column(0)), misfits);
      };
    }
  }

  private record Format(String pattern) implements TotalFunction {
    @Override
    public String name() {
      return "ToString";
    }

    @Override
    public Type type() {
      return ScalarType.STRING;
    }

    @Override
    public Kernel open(TaskContext context) {
      Calendars calendars = new Calendars();
      DateTimeFormatter formatter = DateTimeFormat.forPattern(pattern);
      return arguments -> calendars.format(arguments.column(0), formatter);
    }
  }

  private record Shift(Period period, int sign) implements ScalarFunction {
    @Override
    public String name() {
      return sign > 0 ? "AddDuration" : "SubtractDuration";
    }

    @Override
    public Type type() {
      return ScalarType.DATETIME;
    }

    /** It may leave the calendar's range. */
    @Override
    public Purity purity() {
      return Purity.DETERMINISTIC;
    }

    @Override
    public Kernel open(TaskContext context) {
      Calendars calendars = new Calendars();
      return arguments -> calendars.shift(arguments.column(0), period, sign);
    }
  }

  private record Part(TemporalField field) implements TotalFunction {
    @Override
    public String name() {
      return field.toString();
    }

    @Override
    public Type type() {
      return ScalarType.INT;
    }

    @Override
    public Kernel open(TaskContext context) {
      Calendars calendars = new Calendars();
      return arguments -> calendars.field(arguments.column(0), field);
    }
  }

  private record Millis() implements StatelessFunction {
    @Override
    public String name() {
      return "ToMilliSeconds";
    }

    @Override
    public Type type() {
      return ScalarType.LONG;
    }

    @Override
    public Vector apply(Batch arguments) {
      return Calendars.millis(arguments.column(0));
    }
  }
}
