package dev.squab.pig.bridge;

import dev.squab.builtin.DateTimes;
import dev.squab.task.Setting;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Converts between Squab's vectors and values and Pig's objects. Both ways it copies whatever can
 * be changed, since functions alter their arguments and reuse their results.
 */
public final class PigValues {
  private PigValues() {}

  /** A row of a batch as a tuple. */
  public static Tuple row(Batch batch, int row) {
    return tuple(batch.asTuples(), row);
  }

  /** A row of a vector as Pig's object. */
  public static @Nullable Object toPig(Vector vector, int row) {
    if (vector.isNull(row)) {
      return null;
    } else if (vector instanceof BytesVector bytes) {
      int start = bytes.starts()[row];
      return bytes.type() == ScalarType.STRING
          ? bytes.string(row)
          : new DataByteArray(
              Arrays.copyOfRange(bytes.data(), start, start + bytes.lengths()[row]));
    } else if (vector instanceof LongVector || vector instanceof DoubleVector) {
      return vector.get(row);
    } else if (vector instanceof TupleVector tuples) {
      return tuple(tuples, row);
    } else if (vector instanceof BagVector bags) {
      return PigBags.of(bags, row);
    } else if (vector instanceof EntryVector maps) {
      return maps.toMap(row, PigValues::toPig);
    }
    return toPig(vector.get(row));
  }

  /** One of Squab's values as Pig's object. */
  public static @Nullable Object toPig(@Nullable Object value) {
    if (value == null || value instanceof String || value instanceof Number) {
      return value;
    } else if (value instanceof Bytes bytes) {
      return new DataByteArray(bytes.array().clone());
    } else if (value instanceof dev.squab.value.Tuple tuple) {
      List<@Nullable Object> fields = new ArrayList<>(tuple.size());
      for (int i = 0; i < tuple.size(); i++) {
        fields.add(toPig(tuple.get(i)));
      }
      return tuple(fields);
    } else if (value instanceof ZonedDateTime time) {
      return DateTimes.toJoda(time);
    } else if (value instanceof Bag bag) {
      return PigBags.of(bag);
    } else if (value instanceof Map<?, ?> map) {
      // The order of a map's entries shows in stored text, so it is kept.
      Map<Object, @Nullable Object> copy =
          map.getClass() == HashMap.class ? new HashMap<>() : new LinkedHashMap<>();
      map.forEach((key, part) -> copy.put(key, toPig(part)));
      return copy;
    }
    return value;
  }

  /** Appends one of Pig's objects to a vector. */
  public static void append(VectorBuilder builder, @Nullable Object value) {
    append(builder, value, Usage.WHOLE, 0);
  }

  /** Appends the used parts of one of Pig's objects. */
  static void append(VectorBuilder builder, @Nullable Object value, Usage usage) {
    append(builder, value, usage, 0);
  }

  /** One of Pig's objects as Squab's value. An object of a class that Pig lacks stays as it is. */
  public static @Nullable Object fromPig(@Nullable Object value) {
    return fromPig(value, 0);
  }

  static Tuple tuple(List<?> fields) {
    return TupleFactory.getInstance().newTupleNoCopy(fields);
  }

  private static Tuple tuple(TupleVector tuples, int row) {
    int width = tuples.width(row);
    List<@Nullable Object> fields = new ArrayList<>(width);
    for (int i = 0; i < width; i++) {
      fields.add(toPig(tuples.field(i), row));
    }
    return tuple(fields);
  }

  static Tuple tupleOf(@Nullable Object field) {
    List<@Nullable Object> fields = new ArrayList<>(1);
    fields.add(field);
    return tuple(fields);
  }

  private static void append(
      VectorBuilder builder, @Nullable Object value, @Nullable Usage usage, int depth) {
    if (usage == null) {
      builder.appendNull();
    } else if (value == null || value instanceof String || value instanceof Number) {
      builder.append(value);
    } else if (value instanceof DataByteArray bytes) {
      if (bytes.get() == null) {
        builder.appendNull();
      } else {
        builder.appendBytes(ScalarType.UNTYPED, bytes.get(), 0, bytes.size());
      }
    } else if (value instanceof Tuple tuple) {
      List<?> values = tuple.getAll();
      int width = values.size();
      VectorBuilder[] fields = builder.beginTuple(width);
      for (int i = 0; i < width; i++) {
        append(fields[i], values.get(i), usage.field(i), deeper(depth));
      }
      builder.endTuple();
    } else if (value instanceof DataBag bag) {
      VectorBuilder elements = builder.beginBag();
      for (Tuple tuple : QuickBagFactory.tuplesOf(bag)) {
        append(elements, tuple, usage, deeper(depth));
      }
      builder.endBag();
    } else if (value instanceof Map<?, ?> map && !usage.whole()) {
      Map<String, @Nullable Object> used = new HashMap<>();
      for (String key : usage.keys().keySet()) {
        used.put(key, fromPig(map.get(key), deeper(depth)));
      }
      builder.append(used);
    } else {
      builder.append(fromPig(value, depth));
    }
  }

  private static @Nullable Object fromPig(@Nullable Object value, int depth) {
    if (value == null || value instanceof String || value instanceof Number) {
      return value;
    } else if (value instanceof DataByteArray bytes) {
      return bytes.get() == null ? null : new Bytes(bytes.get().clone());
    } else if (value instanceof DateTime time) {
      return DateTimes.fromJoda(time);
    } else if (value instanceof Tuple tuple) {
      List<?> values = tuple.getAll();
      @Nullable Object[] fields = new Object[values.size()];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = fromPig(values.get(i), deeper(depth));
      }
      return dev.squab.value.Tuple.of(fields);
    } else if (value instanceof DataBag bag) {
      List<dev.squab.value.Tuple> tuples = new ArrayList<>();
      for (Tuple tuple : bag) {
        tuples.add((dev.squab.value.Tuple) fromPig(tuple, deeper(depth)));
      }
      return new ListBag(tuples);
    } else if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> copy = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        copy.put(String.valueOf(entry.getKey()), fromPig(entry.getValue(), deeper(depth)));
      }
      return copy;
    }
    return value;
  }

  private static int deeper(int depth) {
    Setting.checkNesting(depth + 1);
    return depth + 1;
  }
}
