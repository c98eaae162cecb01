package dev.squab.format.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.builtin.DateTimes;
import dev.squab.builtin.Texts;
import dev.squab.internal.record.Words;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * The values in a stretch of a file, as {@link Tags} describes them. {@link #end} checks a value,
 * which only then may be read.
 *
 * @param data the stretch, and after it {@link #PADDING} zeros
 */
record TaggedValues(byte[] data, int limit, Configuration configuration) {
  static final int PADDING = 2 * Long.BYTES;

  /** The end of a value that goes on past the limit. */
  static final int BEYOND = Integer.MAX_VALUE;

  int intAt(int at) {
    return Integer.reverseBytes(Words.getInt(data, at));
  }

  /** Where the value that starts here ends. */
  int end(int at, int depth) throws IOException {
    if (at >= limit) {
      return BEYOND;
    }
    int body = at + 1;
    return switch (data[at]) {
      case Tags.NULL -> body;
      case Tags.INT, Tags.FLOAT -> within(body + Integer.BYTES);
      case Tags.LONG, Tags.DOUBLE -> within(body + Long.BYTES);
      case Tags.STRING -> within((long) body + Short.BYTES + (intAt(body) >>> Short.SIZE));
      default -> endOfRarer(data[at], body, depth);
    };
  }

  /** Appends a value, and returns where it ends. Text stays where it is. */
  int append(int at, VectorBuilder column) throws IOException {
    int body = at + 1;
    switch (data[at]) {
      case Tags.NULL -> column.appendNull();
      case Tags.INT -> column.appendLong(ScalarType.INT, intAt(body));
      case Tags.LONG -> column.appendLong(ScalarType.LONG, longAt(body));
      case Tags.DOUBLE ->
          column.appendDouble(ScalarType.DOUBLE, Double.longBitsToDouble(longAt(body)));
      case Tags.STRING ->
          Texts.appendString(data, body + Short.BYTES, intAt(body) >>> Short.SIZE, column);
      case Tags.TUPLE -> {
        return appendTuple(body, column);
      }
      case Tags.BAG -> {
        return appendBag(body, column);
      }
      case Tags.MAP -> {
        return appendMap(body, column);
      }
      default -> appendRarer(data[at], body, column);
    }
    return end(at, 0);
  }

  private int endOfRarer(byte tag, int body, int depth) throws IOException {
    int rest = body + Integer.BYTES;
    return switch (tag) {
      case Tags.BOOLEAN, Tags.BYTE -> within(body + 1);
      case Tags.DATETIME -> within(body + Long.BYTES + Short.BYTES);
      case Tags.BYTES, Tags.LONG_STRING, Tags.BIG_INTEGER, Tags.BIG_DECIMAL ->
          within(rest + count(intAt(body)));
      case Tags.TUPLE -> endOfParts(rest, count(intAt(body)), depth);
      case Tags.MAP -> endOfParts(rest, 2 * count(intAt(body)), depth);
      case Tags.BAG -> endOfParts(body + Long.BYTES, count(longAt(body)), depth);
      case Tags.WRITABLE -> readWritable(body, new VectorBuilder(1));
      default -> throw new StreamCorruptedException("a value has the unknown type " + tag);
    };
  }

  private int endOfParts(int first, long count, int depth) throws IOException {
    if (depth > Setting.MAX_NESTING) {
      throw new StreamCorruptedException("a value is nested more than " + (depth - 1) + " deep");
    }
    int at = within(first);
    for (long part = 0; part < count && at != BEYOND; part++) {
      at = end(at, depth + 1);
    }
    return at;
  }

  private void appendRarer(byte tag, int body, VectorBuilder column) throws IOException {
    int rest = body + Integer.BYTES;
    int first = intAt(body);
    switch (tag) {
      case Tags.BOOLEAN -> column.appendLong(ScalarType.BOOLEAN, data[body] == 0 ? 0 : 1);
      case Tags.BYTE -> column.append(data[body]);
      case Tags.FLOAT -> column.appendDouble(ScalarType.FLOAT, Float.intBitsToFloat(first));
      case Tags.BYTES -> column.appendBytes(ScalarType.UNTYPED, data, rest, first);
      case Tags.LONG_STRING -> Texts.appendString(data, rest, first, column);
      case Tags.BIG_INTEGER -> column.append(new BigInteger(data, rest, first));
      case Tags.BIG_DECIMAL -> column.append(new BigDecimal(new String(data, rest, first, UTF_8)));
      case Tags.DATETIME -> {
        int minutes = intAt(body + Long.BYTES) >> Short.SIZE;
        DateTimeZone zone = DateTimeZone.forOffsetMillis(minutes * 60_000);
        column.append(DateTimes.fromJoda(new DateTime(longAt(body), zone)));
      }
      default -> readWritable(body, column);
    }
  }

  private int appendTuple(int body, VectorBuilder column) throws IOException {
    int width = intAt(body);
    int at = body + Integer.BYTES;
    VectorBuilder[] fields = column.beginTuple(width);
    for (int field = 0; field < width; field++) {
      at = append(at, fields[field]);
    }
    column.endTuple();
    return at;
  }

  private int appendBag(int body, VectorBuilder column) throws IOException {
    int at = body + Long.BYTES;
    VectorBuilder elements = column.beginBag();
    for (long left = longAt(body); left > 0; left--) {
      if (data[at] != Tags.TUPLE && data[at] != Tags.NULL) {
        throw new StreamCorruptedException("a bag holds something that is not a tuple");
      }
      at = append(at, elements);
    }
    column.endBag();
    return at;
  }

  private int appendMap(int body, VectorBuilder column) throws IOException {
    int size = intAt(body);
    int at = body + Integer.BYTES;
    VectorBuilder builder = new VectorBuilder(2 * size, data);
    for (int part = 0; part < 2 * size; part++) {
      at = append(at, builder);
    }
    Vector parts = builder.build();
    // The order of the entries shows in stored text, and in Pig it is that of this table.
    Map<String, @Nullable Object> map = new HashMap<>(size);
    for (int key = 0; key < 2 * size; key += 2) {
      map.put(String.valueOf(parts.get(key)), parts.get(key + 1));
    }
    column.append(new LinkedHashMap<>(map));
    return at;
  }

  /** Only its class knows where such a value ends. */
  private int readWritable(int body, VectorBuilder column) throws IOException {
    if (body >= limit) {
      return BEYOND;
    }
    if (data[body] != Tags.STRING) {
      throw new StreamCorruptedException("an object lacks the name of its class");
    }
    DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(data, body + 1, limit - body - 1));
    try {
      String name = in.readUTF();
      Class<?> type = configuration.getClassByNameOrNull(name);
      if (type == null || !Writable.class.isAssignableFrom(type)) {
        throw new StreamCorruptedException("it needs a Writable " + SquabException.quote(name));
      }
      Writable value = ReflectionUtils.newInstance(type.asSubclass(Writable.class), null);
      value.readFields(in);
      column.append(value);
      return limit - in.available();
    } catch (EOFException e) {
      return BEYOND;
    }
  }

  private long longAt(int at) {
    return Long.reverseBytes(Words.getLong(data, at));
  }

  private int within(long end) {
    return end <= limit ? (int) end : BEYOND;
  }

  private static long count(long stored) throws IOException {
    if (stored < 0) {
      throw new StreamCorruptedException("a value has the size " + stored);
    }
    return stored;
  }
}
