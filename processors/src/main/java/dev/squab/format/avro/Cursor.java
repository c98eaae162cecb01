package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.internal.record.Words;
import dev.squab.task.Setting;
import java.util.Arrays;
import org.apache.avro.AvroRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * Reads Avro's binary encoding from a block in memory. Bytes that make no sense raise some runtime
 * exception, at the latest when {@link #checkEnd} is called.
 */
final class Cursor {
  private static final int KEY_BITS = 12;
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
  private static final int LONGEST_REMEMBERED_KEY = 64;

  /** Items such as nulls take no bytes, so a count can rightly be above the bytes that are left. */
  private static final int MOST_EMPTY_ITEMS = 1 << 20;

  private record Key(byte[] bytes, String text) {}

  private final @Nullable Key[] keys = new Key[1 << KEY_BITS];
  private byte[] data = {};
  private int position;
  private int limit;
  private int depth;
  private int itemBytes;

  void reset(byte[] block, int length) {
    data = block;
    position = 0;
    limit = length;
  }

  byte[] data() {
    return data;
  }

  int position() {
    return position;
  }

  void checkEnd() {
    if (position != limit) {
      throw new AvroRuntimeException("a block's records do not fill it exactly");
    }
  }

  long readLong() {
    int next = data[position++];
    long bits = next & 0x7f;
    for (int shift = 7; next < 0; shift += 7) {
      next = data[position++];
      bits |= (long) (next & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  int readInt() {
    return Math.toIntExact(readLong());
  }

  void skipLong() {
    while (data[position++] < 0) {}
  }

  float readFloat() {
    return Float.intBitsToFloat(Words.getInt(data, take(Float.BYTES)));
  }

  double readDouble() {
    return Double.longBitsToDouble(Words.getLong(data, take(Double.BYTES)));
  }

  /** Passes over some bytes, and returns where they start. */
  int take(int length) {
    if (length < 0 || length > limit - position) {
      throw new AvroRuntimeException("a value runs past the end of its block");
    }
    position += length;
    return position - length;
  }

  /** A map's key. The same few come again and again, so their strings and hashes are kept. */
  String readKey() {
    int length = readInt();
    int start = take(length);
    if (length > LONGEST_REMEMBERED_KEY || position > data.length - Long.BYTES) {
      return new String(data, start, length, UTF_8);
    }
    long hash = 0;
    for (int at = start; at < position; at += Long.BYTES) {
      hash = (hash ^ (Words.getLong(data, at) & Words.lowBytes(position - at))) * GOLDEN_RATIO;
    }
    int slot = (int) (hash >>> (Long.SIZE - KEY_BITS));
    Key key = keys[slot];
    if (key == null || !Arrays.equals(key.bytes, 0, key.bytes.length, data, start, position)) {
      byte[] bytes = Arrays.copyOfRange(data, start, position);
      key = new Key(bytes, new String(bytes, UTF_8));
      keys[slot] = key;
    }
    return key.text;
  }

  /** How many items come in the next run of an array or map; 0 at its end. */
  int readCount() {
    int count = readInt();
    itemBytes = -1;
    if (count < 0) {
      count = Math.negateExact(count);
      itemBytes = readInt();
    }
    if (count - MOST_EMPTY_ITEMS > limit - position) {
      throw new AvroRuntimeException("an array or map runs past the end of its block");
    }
    return count;
  }

  /** Passes over the run that was just counted, if the writer gave its size. */
  boolean skipRun() {
    if (itemBytes < 0) {
      return false;
    }
    take(itemBytes);
    return true;
  }

  /** Called around a record that holds its own kind. */
  void descend() {
    if (++depth > Setting.MAX_NESTING) {
      throw new Mismatch("a record nests more than " + Setting.MAX_NESTING + " deep");
    }
  }

  void ascend() {
    depth--;
  }
}
