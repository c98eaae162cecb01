package dev.squab.flow;

import dev.squab.task.SquabException;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Java classes of fields, and how their types mix. */
final class Types {
  /** Each is wide enough for those before it, but for the pairs that {@link #common} names. */
  private static final List<ScalarType> NUMBERS =
      List.of(
          ScalarType.INT,
          ScalarType.LONG,
          ScalarType.BIG_INTEGER,
          ScalarType.FLOAT,
          ScalarType.DOUBLE,
          ScalarType.BIG_DECIMAL);

  private Types() {}

  static Class<?> classOf(Type type) {
    if (!(type instanceof ScalarType scalar)) {
      return type instanceof TupleType
          ? Tuple.class
          : type instanceof BagType ? Bag.class : Map.class;
    }
    return switch (scalar) {
      case BOOLEAN -> Boolean.class;
      case INT -> Integer.class;
      case LONG -> Long.class;
      case FLOAT -> Float.class;
      case DOUBLE -> Double.class;
      case STRING -> String.class;
      case UNTYPED -> Object.class;
      case DATETIME -> ZonedDateTime.class;
      case BIG_INTEGER -> BigInteger.class;
      case BIG_DECIMAL -> BigDecimal.class;
    };
  }

  static ScalarType of(Class<?> javaClass) {
    Class<?> boxed = MethodType.methodType(javaClass).wrap().returnType();
    for (ScalarType type : ScalarType.values()) {
      if (type != ScalarType.UNTYPED && classOf(type) == boxed) {
        return type;
      }
    }
    throw Caller.mistake(
        "a field cannot hold a "
            + javaClass.getName()
            + "; use String, Boolean, Integer, Long, Float, Double, BigInteger, BigDecimal or"
            + " ZonedDateTime");
  }

  static String name(Type type) {
    return classOf(type).getSimpleName();
  }

  static boolean isNumber(Type type) {
    return type instanceof ScalarType && NUMBERS.contains(type);
  }

  /** The type in which two values can meet: their own, or the wider of two numbers. */
  static Optional<Type> common(Type left, Type right) {
    if (left.equals(right)) {
      return Optional.of(left);
    } else if (!isNumber(left) || !isNumber(right)) {
      return Optional.empty();
    }
    int narrow = Math.min(NUMBERS.indexOf(left), NUMBERS.indexOf(right));
    ScalarType wide = NUMBERS.get(Math.max(NUMBERS.indexOf(left), NUMBERS.indexOf(right)));
    if (NUMBERS.get(narrow) == ScalarType.BIG_INTEGER) {
      return Optional.of(ScalarType.BIG_DECIMAL);
    }
    return Optional.of(wide == ScalarType.FLOAT ? ScalarType.DOUBLE : wide);
  }

  /** A user's value, checked against its field. An Integer will do for a Long or a Double. */
  static @Nullable Object fit(@Nullable Object value, Field field) {
    if (value instanceof ZonedDateTime time && field.type() == ScalarType.DATETIME) {
      // A shuffle keeps no more, and a value must not depend on whether it has crossed one.
      return time.truncatedTo(ChronoUnit.MILLIS);
    } else if (value == null || classOf(field.type()).isInstance(value)) {
      return value;
    } else if (value instanceof Integer number && field.type() == ScalarType.LONG) {
      return number.longValue();
    } else if (value instanceof Integer number && field.type() == ScalarType.DOUBLE) {
      return number.doubleValue();
    }
    throw Caller.mistake(
        "the field %s is of type %s, and cannot hold the %s %s"
            .formatted(
                SquabException.quote(field.name()),
                name(field.type()),
                value.getClass().getSimpleName(),
                SquabException.quote(value)));
  }
}
