package dev.squab.value;

import dev.squab.task.SquabException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The order of all values, which binary keys follow too. Null is lowest, and values of different
 * classes are ordered by class. Strings compare by UTF-16 unit, bytes unsigned, doubles as {@link
 * Double#compare} has it, datetimes by instant and decimals without regard to scale. Tuples, bags
 * and maps compare by size first; bags and maps then by their sorted content.
 */
public final class ValueOrder {
  private static final List<Class<?>> CLASSES =
      List.of(
          Boolean.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          ZonedDateTime.class,
          Bytes.class,
          String.class,
          BigInteger.class,
          BigDecimal.class,
          Map.class,
          Tuple.class,
          Bag.class);

  private ValueOrder() {}

  public static int compare(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    if (left.getClass() != right.getClass() && rank(left) != rank(right)) {
      return Integer.compare(rank(left), rank(right));
    }
    if (left instanceof String text) {
      return text.compareTo((String) right);
    } else if (left instanceof Bytes bytes) {
      return Arrays.compareUnsigned(bytes.array(), ((Bytes) right).array());
    } else if (left instanceof Integer || left instanceof Long) {
      return Long.compare(((Number) left).longValue(), ((Number) right).longValue());
    } else if (left instanceof Double || left instanceof Float) {
      return Double.compare(((Number) left).doubleValue(), ((Number) right).doubleValue());
    } else if (left instanceof Boolean flag) {
      return flag.compareTo((Boolean) right);
    } else if (left instanceof ZonedDateTime time) {
      return time.toInstant().compareTo(((ZonedDateTime) right).toInstant());
    } else if (left instanceof BigInteger number) {
      return number.compareTo((BigInteger) right);
    } else if (left instanceof BigDecimal number) {
      return number.compareTo((BigDecimal) right);
    }
    return compareParts(parts(left), parts(right));
  }

  /** What a tuple, bag or map is compared by, in order; a map's keys and values alternate. */
  public static List<@Nullable Object> parts(Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof Tuple tuple) {
      for (int i = 0; i < tuple.size(); i++) {
        parts.add(tuple.get(i));
      }
    } else if (value instanceof Bag bag) {
      bag.forEach(parts::add);
      parts.sort(ValueOrder::compare);
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : new TreeMap<>(map).entrySet()) {
        parts.add(entry.getKey());
        parts.add(entry.getValue());
      }
    } else {
      throw unordered(value);
    }
    return parts;
  }

  private static int compareParts(List<@Nullable Object> left, List<@Nullable Object> right) {
    int order = Integer.compare(left.size(), right.size());
    for (int i = 0; order == 0 && i < left.size(); i++) {
      order = compare(left.get(i), right.get(i));
    }
    return order;
  }

  private static int rank(Object value) {
    for (int rank = 0; rank < CLASSES.size(); rank++) {
      if (CLASSES.get(rank).isInstance(value)) {
        return rank;
      }
    }
    throw unordered(value);
  }

  private static SquabException unordered(Object value) {
    return new SquabException(
        "cannot compare the " + value.getClass().getName() + " " + SquabException.quote(value));
  }
}
