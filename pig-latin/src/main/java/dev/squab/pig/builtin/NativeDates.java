package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.DATETIME;
import static dev.squab.type.ScalarType.LONG;
import static dev.squab.type.ScalarType.STRING;
import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.squab.builtin.Arithmetic;
import dev.squab.builtin.Casts;
import dev.squab.builtin.Dates;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.ScalarFunction;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pig's functions of datetimes. Patterns, zones and periods have to be constants. */
final class NativeDates {
  private NativeDates() {}

  static @Nullable Expression call(Use use) {
    return switch (use.name()) {
      case "ToDate" -> use.callIf(Casts.to(DATETIME, "ToDate"), LONG);
      case "ToDateISO" -> use.callIf(Casts.to(DATETIME, "ToDate"), STRING);
      case "ToDate2ARGS" ->
          use.takesConstants(STRING, String.class)
              ? use.call(Dates.parse(use.string(1), null), use.first())
              : null;
      case "ToDate3ARGS" ->
          use.takesConstants(STRING, String.class, String.class)
              ? use.call(Dates.parse(use.string(1), use.string(2)), use.first())
              : null;
      case "ToString" ->
          use.takes(DATETIME)
              ? use.callOnAll(Casts.to(STRING, use.name()))
              : withText(use, Dates::format);
      case "AddDuration" -> withText(use, Dates::plus);
      case "SubtractDuration" -> withText(use, Dates::minus);
      case "ToMilliSeconds" -> use.callIf(Dates.millis(), DATETIME);
      case "ToUnixTime" ->
          use.takes(DATETIME)
              ? inUnits(use, use.callOnAll(Dates.millis()), SECONDS.toMillis(1))
              : null;
      case "GetYear" -> part(use, ChronoField.YEAR);
      case "GetMonth" -> part(use, ChronoField.MONTH_OF_YEAR);
      case "GetDay" -> part(use, ChronoField.DAY_OF_MONTH);
      case "GetHour" -> part(use, ChronoField.HOUR_OF_DAY);
      case "GetMinute" -> part(use, ChronoField.MINUTE_OF_HOUR);
      case "GetSecond" -> part(use, ChronoField.SECOND_OF_MINUTE);
      case "GetMilliSecond" -> part(use, ChronoField.MILLI_OF_SECOND);
      case "GetWeek" -> part(use, IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      case "GetWeekYear" -> part(use, IsoFields.WEEK_BASED_YEAR);
      case "MilliSecondsBetween" -> between(use, 1);
      case "SecondsBetween" -> between(use, SECONDS.toMillis(1));
      case "MinutesBetween" -> between(use, MINUTES.toMillis(1));
      case "HoursBetween" -> between(use, HOURS.toMillis(1));
      case "DaysBetween" -> between(use, DAYS.toMillis(1));
      case "WeeksBetween" -> between(use, DAYS.toMillis(7));
      default -> null;
    };
  }

  private static @Nullable Expression withText(Use use, Function<String, ScalarFunction> function) {
    return use.takesConstants(DATETIME, String.class)
        ? use.call(function.apply(use.string(1)), use.first())
        : null;
  }

  private static @Nullable Expression part(Use use, TemporalField field) {
    return use.callIf(Dates.part(field), DATETIME);
  }

  private static @Nullable Expression between(Use use, long unit) {
    if (!use.takes(DATETIME, DATETIME)) {
      return null;
    }
    Expression later = use.call(Dates.millis(), use.first());
    Expression earlier = use.call(Dates.millis(), use.arguments().get(1));
    return inUnits(use, use.call(Arithmetic.subtract(LONG), later, earlier), unit);
  }

  private static Expression inUnits(Use use, Expression millis, long unit) {
    return use.call(Arithmetic.divide(LONG), millis, new Literal(unit, LONG));
  }
}
