package dev.squab.type;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which parts of a value the rest of a plan looks at, so that a source or function need not build
 * the others. A row counts as a tuple, and a bag as its elements.
 *
 * @param whole all of it, including a tuple's width and a map's set of keys
 * @param fields the used fields of a tuple
 * @param keys the used keys of a map
 * @param keysOnly a hint, given with {@code whole}, that a map's values may as well be null
 */
public record Usage(
    boolean whole, Map<Integer, Usage> fields, Map<String, Usage> keys, boolean keysOnly)
    implements Serializable {
  public static final Usage WHOLE = new Usage(true, Map.of(), Map.of(), false);

  /** All of a value, unless it is a map: then all of its keys. */
  public static final Usage KEY_SET = new Usage(true, Map.of(), Map.of(), true);

  /** Only whether the value is null, and how many elements a bag has. */
  public static final Usage OUTLINE = ofFields(Map.of());

  public static Usage ofField(int index, Usage usage) {
    return ofFields(Map.of(index, usage));
  }

  public static Usage ofFields(Map<Integer, Usage> fields) {
    return new Usage(false, fields, Map.of(), false);
  }

  public static Usage ofKey(String key, Usage usage) {
    return new Usage(false, Map.of(), Map.of(key, usage), false);
  }

  /** How a tuple's field is used, or null if it is not. */
  public @Nullable Usage field(int index) {
    return whole ? WHOLE : fields.get(index);
  }

  /** How a map's value is used, or null if it is not. */
  public @Nullable Usage key(String key) {
    return whole ? WHOLE : keys.get(key);
  }

  public Usage union(Usage other) {
    if (equals(other) || other.equals(OUTLINE)) {
      return this;
    } else if (equals(OUTLINE)) {
      return other;
    }
    return whole || other.whole
        ? WHOLE
        : new Usage(false, merge(fields, other.fields), merge(keys, other.keys), false);
  }

  private static <K extends Comparable<K>> Map<K, Usage> merge(
      Map<K, Usage> left, Map<K, Usage> right) {
    Map<K, Usage> merged = new TreeMap<>(left);
    right.forEach((part, usage) -> merged.merge(part, usage, Usage::union));
    return Collections.unmodifiableMap(merged);
  }
}
