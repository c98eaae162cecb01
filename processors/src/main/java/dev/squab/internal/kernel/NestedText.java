package dev.squab.internal.kernel;

import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of one tuple, bag or map in text such as {@code {(1,[a#b]),(2,[])}}, one level
 * deep. As for Pig, text before an opening bracket is skipped, and a declared field ends at the
 * first comma, whatever brackets are open.
 */
final class NestedText {
  private static final int MALFORMED = -1;
  private static final boolean[] STRUCTURAL = new boolean[256];

  static {
    "()[]{},".chars().forEach(bracket -> STRUCTURAL[bracket] = true);
  }

  private final byte[] data;
  private int end;

  /** Each part's start and end: a tuple's fields, or a map's keys and values in turn. */
  private int[] bounds = new int[32];

  private int parts;

  /** For each tuple, the number of parts up to its end. */
  private int[] tupleEnds = new int[8];

  private int tuples;
  private byte[] openBrackets = new byte[8];

  NestedText(byte[] data) {
    this.data = data;
  }

  /** Tells whether the text is well formed. */
  boolean scan(int start, int length, Type type) {
    end = start + length;
    parts = 0;
    tuples = 0;
    return value(start, type) != MALFORMED;
  }

  int parts() {
    return parts;
  }

  int tuples() {
    return tuples;
  }

  boolean partEquals(int part, byte[] text) {
    int start = bounds[2 * part];
    return length(part) == text.length
        && data[start] == text[0]
        && Arrays.equals(data, start, start + text.length, text, 0, text.length);
  }

  /** An empty value in a map is null. */
  void appendMapValue(int part, VectorBuilder out) {
    if (length(part) == 0) {
      out.appendNull();
    } else {
      append(part, out);
    }
  }

  /** A map's entries, as tuples of a key and a value. */
  void appendEntries(VectorBuilder out) {
    for (int part = 0; part < parts(); part += 2) {
      VectorBuilder[] pair = out.beginTuple(2);
      append(part, pair[0]);
      appendMapValue(part + 1, pair[1]);
      out.endTuple();
    }
  }

  void appendTuples(VectorBuilder out) {
    for (int tuple = 0, part = 0; tuple < tuples; tuple++) {
      VectorBuilder[] fields = out.beginTuple(tupleEnds[tuple] - part);
      for (int field = 0; part < tupleEnds[tuple]; field++) {
        append(part++, fields[field]);
      }
      out.endTuple();
    }
  }

  private void append(int part, VectorBuilder out) {
    out.appendBytes(ScalarType.UNTYPED, data, bounds[2 * part], length(part));
  }

  private int length(int part) {
    return bounds[2 * part + 1] - bounds[2 * part];
  }

  /** Like the methods below, it returns the position after what it read, or {@link #MALFORMED}. */
  private int value(int from, Type type) {
    if (type instanceof TupleType tuple) {
      return tuple(from, tuple.schema());
    }
    return type instanceof BagType bag
        ? bag(from, bag.element().schema())
        : map(from, ((MapType) type).value());
  }

  /** Checks a nested value without keeping its parts. */
  private int skip(int from, Type type) {
    if (type instanceof MapType map && map.value() instanceof ScalarType) {
      int close = PlainMaps.close(data, from, end);
      if (close != PlainMaps.NONE) {
        return close + 1;
      }
    }
    int knownParts = parts;
    int knownTuples = tuples;
    int after = value(from, type);
    parts = knownParts;
    tuples = knownTuples;
    return after;
  }

  private int bag(int from, @Nullable Schema schema) {
    int at = find(from, '{', '{');
    while (at != MALFORMED && data[at] != '}') {
      at = tuple(at + 1, schema);
      at = at == MALFORMED ? at : find(at, '}', ',');
    }
    return after(at);
  }

  private int tuple(int from, @Nullable Schema schema) {
    int at = find(from, '(', '}');
    if (at == MALFORMED || data[at] == '}') {
      return at;
    }
    if (schema == null || schema.size() == 0) {
      do {
        at = addPart(at + 1, balanced(at + 1, ')'));
      } while (at != MALFORMED && data[at] == ',');
    } else {
      for (int field = 0; field < schema.size() && at != MALFORMED; field++) {
        char delimiter = field + 1 < schema.size() ? ',' : ')';
        int scanFrom =
            schema.type(field) instanceof ScalarType ? at + 1 : skip(at + 1, schema.type(field));
        at =
            addPart(
                at + 1, scanFrom == MALFORMED ? MALFORMED : find(scanFrom, delimiter, delimiter));
      }
    }
    if (tuples == tupleEnds.length) {
      tupleEnds = Arrays.copyOf(tupleEnds, 2 * tuples);
    }
    tupleEnds[tuples++] = parts;
    return after(at);
  }

  private int map(int from, Type values) {
    int at = find(from, '[', '[');
    if (at != MALFORMED && at + 1 < end && data[at + 1] == ']') {
      return at + 2;
    }
    while (at != MALFORMED && data[at] != ']') {
      int hash = addPart(at + 1, find(at + 1, '#', '#'));
      if (hash == MALFORMED || hash == at + 1) {
        return MALFORMED;
      }
      at = addPart(hash + 1, balanced(hash + 1, ']'));
      if (at > hash + 1 && !(values instanceof ScalarType) && !holds(hash + 1, at, values)) {
        return MALFORMED;
      }
    }
    return after(at);
  }

  private boolean holds(int from, int to, Type type) {
    int outerEnd = end;
    end = to;
    boolean wellFormed = skip(from, type) != MALFORMED;
    end = outerEnd;
    return wellFormed;
  }

  /**
   * The position of the next comma or closer outside all brackets. A map puts up with stray ones
   * inside.
   */
  private int balanced(int from, char closer) {
    int depth = 0;
    for (int at = from; at < end; at++) {
      byte next = data[at];
      if (!STRUCTURAL[next & 0xFF]) {
        continue;
      }
      if (depth == 0 && (next == ',' || next == closer)) {
        return at;
      } else if (next == '(' || next == '[' || next == '{') {
        if (depth == openBrackets.length) {
          openBrackets = Arrays.copyOf(openBrackets, 2 * depth);
        }
        openBrackets[depth++] = (byte) (next == '(' ? ')' : next + 2);
      } else if (depth > 0 && openBrackets[depth - 1] == next) {
        depth--;
      } else if (next != ',' && (depth == 0 || closer == ')')) {
        return MALFORMED;
      }
    }
    return MALFORMED;
  }

  private int find(int from, char first, char second) {
    for (int at = from; at < end; at++) {
      if (data[at] == first || data[at] == second) {
        return at;
      }
    }
    return MALFORMED;
  }

  private int addPart(int from, int to) {
    if (2 * parts == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * parts);
    }
    bounds[2 * parts] = from;
    bounds[2 * parts++ + 1] = to;
    return to;
  }

  private static int after(int position) {
    return position == MALFORMED ? MALFORMED : position + 1;
  }
}
