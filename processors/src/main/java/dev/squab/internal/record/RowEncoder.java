package dev.squab.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as bytes for edges and spills. Each value carries its own class, and {@link
 * RowDecoder} gives it back unchanged. The encoding never outlives a job.
 */
public final class RowEncoder {
  private RowEncoder() {}

  public static void writeRow(Batch batch, int row, ByteWriter out) {
    for (int column = 0; column < batch.width(); column++) {
      writeValue(batch.column(column), row, out);
    }
  }

  public static void writeValue(Vector vector, int row, ByteWriter out) {
    if (vector.isNull(row)) {
      out.putByte(RowTags.NULL);
    } else if (vector instanceof BytesVector bytes) {
      writeBytes(bytes.type(), bytes.data(), bytes.starts()[row], bytes.lengths()[row], out);
    } else if (vector instanceof LongVector longs) {
      writeLong(longs.type(), longs.values()[row], out);
    } else if (vector instanceof DoubleVector doubles) {
      writeDouble(doubles.type(), doubles.values()[row], out);
    } else if (vector instanceof TupleVector tuples) {
      writeTuple(tuples, row, out);
    } else if (vector instanceof BagVector bags) {
      writeBag(bags, row, out);
    } else if (vector instanceof EntryVector maps) {
      writeMap(maps, row, out);
    } else {
      writeObject(vector.get(row), 0, out);
    }
  }

  private static void writeTuple(TupleVector tuples, int row, ByteWriter out) {
    int width = tuples.width(row);
    writeWidth(width, out);
    for (int field = 0; field < width; field++) {
      writeValue(tuples.field(field), row, out);
    }
  }

  private static void writeBag(BagVector bags, int row, ByteWriter out) {
    int start = bags.starts()[row];
    int length = bags.lengths()[row];
    writeCount(RowTags.BAG, length, out);
    for (int element = start; element < start + length; element++) {
      writeValue(bags.elements(), element, out);
    }
  }

  private static void writeMap(EntryVector maps, int row, ByteWriter out) {
    Vector keys = maps.keys();
    Vector values = maps.values();
    int start = maps.entries().starts()[row];
    int length = maps.entries().lengths()[row];
    writeCount(RowTags.MAP, length, out);
    for (int entry = start; entry < start + length; entry++) {
      writeValue(keys, entry, out);
      writeValue(values, entry, out);
    }
  }

  private static void writeObject(@Nullable Object value, int depth, ByteWriter out) {
    Setting.checkNesting(depth);
    if (value == null) {
      out.putByte(RowTags.NULL);
    } else if (value instanceof String text) {
      writeArray(ScalarType.STRING, text.getBytes(UTF_8), out);
    } else if (value instanceof Bytes bytes) {
      writeArray(ScalarType.UNTYPED, bytes.array(), out);
    } else if (value instanceof Integer number) {
      writeLong(ScalarType.INT, number, out);
    } else if (value instanceof Long number) {
      writeLong(ScalarType.LONG, number, out);
    } else if (value instanceof Double number) {
      writeDouble(ScalarType.DOUBLE, number, out);
    } else if (value instanceof Float number) {
      writeDouble(ScalarType.FLOAT, number, out);
    } else if (value instanceof Boolean flag) {
      writeLong(ScalarType.BOOLEAN, flag ? 1 : 0, out);
    } else {
      writeCompound(value, depth + 1, out);
    }
  }

  private static void writeCompound(Object value, int depth, ByteWriter out) {
    if (value instanceof Tuple tuple) {
      writeWidth(tuple.size(), out);
      for (int field = 0; field < tuple.size(); field++) {
        writeObject(tuple.get(field), depth, out);
      }
    } else if (value instanceof Bag bag) {
      writeCount(RowTags.BAG, bag.size(), out);
      for (Tuple tuple : bag) {
        writeObject(tuple, depth, out);
      }
    } else if (value instanceof Map<?, ?> map) {
      writeCount(RowTags.MAP, map.size(), out);
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        writeObject(entry.getKey(), depth, out);
        writeObject(entry.getValue(), depth, out);
      }
    } else if (value instanceof ZonedDateTime time) {
      out.putByte(RowTags.DATETIME);
      writeLong(ScalarType.LONG, time.toInstant().toEpochMilli(), out);
      writeObject(time.getZone().getId(), depth, out);
    } else if (value instanceof BigInteger number) {
      out.putByte(RowTags.BIG_INTEGER);
      writeArray(ScalarType.UNTYPED, number.toByteArray(), out);
    } else if (value instanceof BigDecimal number) {
      writeCount(RowTags.BIG_DECIMAL, number.scale(), out);
      writeObject(number.unscaledValue(), depth, out);
    } else {
      throw new SquabException(
          "the %s %s is of no type that can be grouped, joined or sorted"
              .formatted(value.getClass().getName(), SquabException.quote(value)));
    }
  }

  private static void writeWidth(int width, ByteWriter out) {
    if (width < RowTags.NARROW_LIMIT) {
      out.putByte(RowTags.NARROW_TUPLE + width);
    } else {
      writeCount(RowTags.TUPLE, width, out);
    }
  }

  private static void writeCount(int tag, long count, ByteWriter out) {
    out.putByte(tag);
    writeLong(ScalarType.INT, count, out);
  }

  private static void writeLong(ScalarType type, long value, ByteWriter out) {
    if (type == ScalarType.BOOLEAN) {
      out.putByte(value == 0 ? RowTags.FALSE : RowTags.TRUE);
      return;
    }
    int extraBytes = (Long.SIZE - Long.numberOfLeadingZeros(value ^ (value >> 63))) >>> 3;
    byte[] array = out.reserve(1 + Long.BYTES);
    array[out.size] = (byte) ((type == ScalarType.INT ? RowTags.INT : RowTags.LONG) + extraBytes);
    Words.putLong(array, out.size + 1, value);
    out.size += 2 + extraBytes;
  }

  private static void writeDouble(ScalarType type, double value, ByteWriter out) {
    out.putByte(type == ScalarType.FLOAT ? RowTags.FLOAT : RowTags.DOUBLE);
    out.putLong(Double.doubleToRawLongBits(value));
  }

  private static void writeArray(ScalarType type, byte[] array, ByteWriter out) {
    writeBytes(type, array, 0, array.length, out);
  }

  private static void writeBytes(
      ScalarType type, byte[] data, int start, int length, ByteWriter out) {
    boolean string = type == ScalarType.STRING;
    if (length >= RowTags.SHORT_LIMIT) {
      out.putByte(string ? RowTags.STRING : RowTags.BYTES);
      out.putInt(length);
      out.put(data, start, length);
      return;
    }
    byte[] array = out.reserve(1 + length);
    int at = out.size;
    array[at] = (byte) ((string ? RowTags.SHORT_STRING : RowTags.SHORT_BYTES) + length);
    Words.copy(data, start, length, array, at + 1);
    out.size = at + 1 + length;
  }
}
