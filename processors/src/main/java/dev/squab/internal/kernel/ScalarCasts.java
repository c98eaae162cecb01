package dev.squab.internal.kernel;

import dev.squab.builtin.DateTimes;
import dev.squab.internal.kernel.time.DateTimeReader;
import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.Vectors;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.regex.Pattern;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** The rules for casting one value to a type without parts. */
final class ScalarCasts {
  /** Past this, turning digits into a big number takes more than linear time that matters. */
  private static final int MAX_BIG_NUMBER_LENGTH = 100_000;

  /** Every numeral matches this. Testing it costs far less than the exception from parsing junk. */
  private static final Pattern LIKE_A_NUMERAL =
      Pattern.compile(
          "[\\x00- ]*+[-+]?+(?:NaN|Infinity|0[xX].*+|\\.?+\\p{Nd}[\\p{Nd}.]*+(?:[eE][-+]?+\\p{Nd}++)?+)[dDfFlL\\x00- ]*+",
          Pattern.DOTALL);

  private final ScalarType target;
  private final @Nullable String zone;
  private @Nullable DateTimeReader dateTimes;

  /** {@code zone} is for datetimes that name none; null is the JVM's. */
  ScalarCasts(ScalarType target, @Nullable String zone) {
    this.target = target;
    this.zone = zone;
  }

  /** The value in the target type, or null if it does not fit. */
  @Nullable Object cast(Object value) {
    try {
      if (value instanceof Bytes || value instanceof String) {
        return fromText(value.toString(), value instanceof Bytes);
      } else if (value instanceof Tuple || value instanceof Bag || value instanceof Map) {
        throw new SquabException("cannot cast " + SquabException.quote(value) + " to " + target);
      } else if (target == ScalarType.STRING) {
        return value instanceof ZonedDateTime time ? DateTimes.format(time) : value.toString();
      } else if (value instanceof ZonedDateTime time) {
        return target == ScalarType.DATETIME ? time : fromNumber(time.toInstant().toEpochMilli());
      }
      return fromNumber(
          value instanceof Boolean flag ? (flag ? 1 : 0) : Vectors.expect(Number.class, value));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Made on first use, since loading time zones is slow. */
  DateTimeReader dateTimes() {
    if (dateTimes == null) {
      dateTimes = DateTimeReader.iso(DateTimeZone.forID(zone));
    }
    return dateTimes;
  }

  private Object fromNumber(Number number) {
    return switch (target) {
      case BOOLEAN ->
          Boolean.valueOf(
              number instanceof BigDecimal decimal
                  ? decimal.signum() != 0
                  : number.doubleValue() != 0);
      case INT -> Integer.valueOf(number.intValue());
      case LONG -> Long.valueOf(number.longValue());
      case FLOAT -> Float.valueOf(number.floatValue());
      case DOUBLE -> Double.valueOf(number.doubleValue());
      case DATETIME -> dateTimes().at(number.longValue());
      case BIG_INTEGER ->
          number instanceof Double || number instanceof Float
              ? BigInteger.valueOf(number.longValue())
              : Decimals.of(number).toBigInteger();
      default -> Decimals.of(number);
    };
  }

  /**
   * Loaded bytes may end in an L if they are a long, but take only ASCII digits; strings the
   * reverse.
   */
  private @Nullable Object fromText(String text, boolean loaded) {
    boolean numeric =
        target != ScalarType.BOOLEAN
            && target != ScalarType.DATETIME
            && target != ScalarType.STRING;
    if (numeric && !LIKE_A_NUMERAL.matcher(text).matches()) {
      return null;
    }
    return switch (target) {
      case BOOLEAN ->
          text.equalsIgnoreCase("true")
              ? Boolean.TRUE
              : text.equalsIgnoreCase("false") ? Boolean.FALSE : null;
      case INT, LONG -> whole(loaded ? text.trim() : text, loaded);
      case FLOAT -> Float.valueOf(loaded ? withoutSuffix(text, 'f') : text);
      case DOUBLE -> Double.valueOf(text);
      case DATETIME -> dateTimes().read(text);
      case BIG_INTEGER -> new BigInteger(limited(text, text.length()));
      case BIG_DECIMAL -> decimal(text);
      default -> text;
    };
  }

  private static BigDecimal decimal(String text) {
    BigDecimal decimal = new BigDecimal(limited(text, text.length()));
    // A short text can have an exponent that any sum would spell out.
    limited(text, Math.abs((long) decimal.scale()));
    return decimal;
  }

  private static String limited(String numeral, long digits) {
    if (digits > MAX_BIG_NUMBER_LENGTH) {
      throw new SquabException(
          "a number of more than "
              + MAX_BIG_NUMBER_LENGTH
              + " digits: "
              + SquabException.quote(numeral));
    }
    return numeral;
  }

  private @Nullable Object whole(String text, boolean loaded) {
    String number = loaded && target == ScalarType.LONG ? withoutSuffix(text, 'l') : text;
    int sign = number.startsWith("-") || (!loaded && number.startsWith("+")) ? 1 : 0;
    boolean digitsOnly =
        number
            .chars()
            .skip(sign)
            .allMatch(unit -> loaded ? unit >= '0' && unit <= '9' : Character.isDigit(unit));
    long value;
    if (digitsOnly) {
      value = Long.parseLong(number);
    } else {
      double real = Double.parseDouble(number);
      if (!(real >= -0x1p63 && real < 0x1p63)) {
        return null;
      }
      value = (long) real;
    }
    return target == ScalarType.LONG || value == (int) value ? fromNumber(value) : null;
  }

  private static String withoutSuffix(String text, char suffix) {
    return !text.isEmpty() && Character.toLowerCase(text.charAt(text.length() - 1)) == suffix
        ? text.substring(0, text.length() - 1)
        : text;
  }
}
