package dev.squab.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.squab.type.ScalarType;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.MapOrder;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link RowEncoder} wrote into a {@link ByteWriter}. Strings and bytes stay slices of
 * that array, so a batch lasts only as long as its content.
 */
public final class RowDecoder {
  /** A larger one gets a hash table, since a join or a scalar may give it to any number of rows. */
  private static final int LARGEST_MAP_IN_COLUMNS = 64;

  private final byte[] data;
  private int at;

  public RowDecoder(byte[] data, int start) {
    this.data = data;
    this.at = start;
  }

  public int position() {
    return at;
  }

  /** Reads the next rows. */
  public Batch readRows(int count, int width) {
    VectorBuilder[] builders = new VectorBuilder[width];
    for (int column = 0; column < width; column++) {
      builders[column] = new VectorBuilder(count, data);
    }
    for (int row = 0; row < count; row++) {
      readRow(builders);
    }
    Vector[] columns = new Vector[width];
    for (int column = 0; column < width; column++) {
      columns[column] = builders[column].build();
    }
    return new Batch(count, columns);
  }

  /** Reads a value that is known to be an int. */
  public int readInt() {
    return (int) readLong(data[at++]);
  }

  /** Moves past the next values. */
  public void skip(int values) {
    for (int i = 0; i < values; i++) {
      int tag = data[at] & 0xFF;
      if (tag >= RowTags.SHORT_STRING) {
        at += 1 + (tag - RowTags.SHORT_STRING) % RowTags.SHORT_LIMIT;
      } else if (tag >= RowTags.INT) {
        at += 2 + (tag & 7);
      } else {
        readObject();
      }
    }
  }

  private void readRow(VectorBuilder[] columns) {
    for (VectorBuilder column : columns) {
      readValue(column);
    }
  }

  private void readValue(VectorBuilder out) {
    int tag = data[at++] & 0xFF;
    if (tag >= RowTags.SHORT_STRING) {
      boolean string = tag < RowTags.SHORT_BYTES;
      readBytes(string, tag - (string ? RowTags.SHORT_STRING : RowTags.SHORT_BYTES), out);
    } else if (tag >= RowTags.INT) {
      out.appendLong(tag < RowTags.LONG ? ScalarType.INT : ScalarType.LONG, readLong(tag));
    } else if (tag >= RowTags.NARROW_TUPLE) {
      readTuple(tag - RowTags.NARROW_TUPLE, out);
    } else if (tag == RowTags.DOUBLE || tag == RowTags.FLOAT) {
      out.appendDouble(tag == RowTags.FLOAT ? ScalarType.FLOAT : ScalarType.DOUBLE, readDouble());
    } else if (tag == RowTags.NULL) {
      out.appendNull();
    } else {
      readRare(tag, out);
    }
  }

  private void readTuple(int width, VectorBuilder out) {
    VectorBuilder[] fields = out.beginTuple(width);
    for (int field = 0; field < width; field++) {
      readValue(fields[field]);
    }
    out.endTuple();
  }

  private void readMap(int size, VectorBuilder out) {
    if (size > LARGEST_MAP_IN_COLUMNS) {
      out.append(readMap(size));
      return;
    }
    VectorBuilder entries = out.beginMap(MapOrder.LISTED);
    for (int entry = 0; entry < size; entry++) {
      readTuple(2, entries);
    }
    out.endMap();
  }

  private void readRare(int tag, VectorBuilder out) {
    switch (tag) {
      case RowTags.STRING, RowTags.BYTES -> readBytes(tag == RowTags.STRING, readLength(), out);
      case RowTags.TUPLE -> readTuple(readInt(), out);
      case RowTags.BAG -> {
        VectorBuilder elements = out.beginBag();
        for (int left = readInt(); left > 0; left--) {
          readValue(elements);
        }
        out.endBag();
      }
      case RowTags.MAP -> readMap(readInt(), out);
      default -> out.append(readObject(tag));
    }
  }

  private @Nullable Object readObject() {
    return readObject(data[at++] & 0xFF);
  }

  private @Nullable Object readObject(int tag) {
    if (tag >= RowTags.SHORT_BYTES) {
      return new Bytes(readArray(tag - RowTags.SHORT_BYTES));
    } else if (tag >= RowTags.SHORT_STRING) {
      return readString(tag - RowTags.SHORT_STRING);
    } else if (tag >= RowTags.LONG) {
      return readLong(tag);
    } else if (tag >= RowTags.INT) {
      return (int) readLong(tag);
    } else if (tag >= RowTags.NARROW_TUPLE) {
      return Tuple.of(readObjects(new Object[tag - RowTags.NARROW_TUPLE]));
    }
    return switch (tag) {
      case RowTags.NULL -> null;
      case RowTags.FALSE, RowTags.TRUE -> Boolean.valueOf(tag == RowTags.TRUE);
      case RowTags.FLOAT -> Float.valueOf((float) readDouble());
      case RowTags.DOUBLE -> Double.valueOf(readDouble());
      case RowTags.STRING -> readString(readLength());
      case RowTags.BYTES -> new Bytes(readArray(readLength()));
      case RowTags.TUPLE -> Tuple.of(readObjects(new Object[readInt()]));
      case RowTags.BAG -> ListBag.of(readObjects(new Tuple[readInt()]));
      case RowTags.MAP -> readMap(readInt());
      case RowTags.DATETIME ->
          Instant.ofEpochMilli(read(Long.class)).atZone(ZoneId.of(read(String.class)));
      case RowTags.BIG_INTEGER -> new BigInteger(read(Bytes.class).array());
      case RowTags.BIG_DECIMAL -> readDecimal(readInt());
      default -> throw new IllegalStateException("no value starts with " + tag);
    };
  }

  private <T> T[] readObjects(T[] parts) {
    @Nullable Object[] slots = parts;
    for (int i = 0; i < slots.length; i++) {
      slots[i] = readObject();
    }
    return parts;
  }

  /** Keeps the order of the entries, which shows when a map is printed. */
  private Map<?, ?> readMap(int entries) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>(2 * entries);
    for (int i = 0; i < entries; i++) {
      map.put(readObject(), readObject());
    }
    return map;
  }

  private BigDecimal readDecimal(int scale) {
    return new BigDecimal(read(BigInteger.class), scale);
  }

  private <T> T read(Class<T> type) {
    return type.cast(requireNonNull(readObject()));
  }

  private void readBytes(boolean string, int length, VectorBuilder out) {
    out.appendBytes(string ? ScalarType.STRING : ScalarType.UNTYPED, data, at, length);
    at += length;
  }

  private String readString(int length) {
    at += length;
    return new String(data, at - length, length, UTF_8);
  }

  private byte[] readArray(int length) {
    at += length;
    return Arrays.copyOfRange(data, at - length, at);
  }

  private int readLength() {
    at += Integer.BYTES;
    return Words.getInt(data, at - Integer.BYTES);
  }

  private long readLong(int tag) {
    int unusedBits = (7 - (tag & 7)) * Byte.SIZE;
    long value = Words.getLong(data, at) << unusedBits >> unusedBits;
    at += 1 + (tag & 7);
    return value;
  }

  private double readDouble() {
    at += Long.BYTES;
    return Double.longBitsToDouble(Words.getLong(data, at - Long.BYTES));
  }
}
