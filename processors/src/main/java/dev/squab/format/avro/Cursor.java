package dev.squab.format.avro;

import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import dev.squab.task.Setting;
import org.apache.avro.AvroRuntimeException;

/**
 * Reads Avro's binary encoding from a block in memory. Bytes that make no sense raise some runtime
 * exception, at the latest when {@link #checkEnd} is called.
 */
final class Cursor {
  /** Items such as nulls take no bytes, so a count can rightly be above the bytes that are left. */
  private static final int MOST_EMPTY_ITEMS = 1 << 20;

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
    long bits = data[position] >= 0 ? data[position++] : readSeveralBytes();
    return (bits >>> 1) ^ -(bits & 1);
  }

  int readInt() {
    return Math.toIntExact(readLong());
  }

  void skipLong() {
    while (data[position++] < 0) {}
  }

  /** Counts the bytes that end a number, a word at a time. */
  void skipLongs(int count) {
    int left = count;
    while (left > 0 && position <= data.length - Long.BYTES) {
      long ends = ~Words.getLong(data, position) & Lanes.FLAGS;
      if (Long.bitCount(ends) >= left) {
        for (; left > 1; left--) {
          ends &= ends - 1;
        }
        position += bytesThrough(ends);
        return;
      }
      left -= Long.bitCount(ends);
      position += Long.BYTES;
    }
    for (; left > 0; left--) {
      skipLong();
    }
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
      throw new Mismatch(Setting.TOO_DEEP);
    }
  }

  void ascend() {
    depth--;
  }

  /** A number of up to eight bytes is put together in one word, with no branch on its length. */
  private long readSeveralBytes() {
    long word = position <= data.length - Long.BYTES ? Words.getLong(data, position) : -1;
    long ends = ~word & Lanes.FLAGS;
    if (ends == 0) {
      return readByteByByte();
    }
    position += bytesThrough(ends);
    long bits = word & (ends ^ (ends - 1));
    bits = (bits & 0x007f007f007f007fL) | ((bits & 0x7f007f007f007f00L) >>> 1);
    bits = (bits & 0x00003fff00003fffL) | ((bits & 0x3fff00003fff0000L) >>> 2);
    return (bits & 0x000000000fffffffL) | ((bits & 0x0fffffff00000000L) >>> 4);
  }

  private long readByteByByte() {
    long bits = 0;
    for (int shift = 0, next = -1; next < 0; shift += 7) {
      next = data[position++];
      bits |= (long) (next & 0x7f) << shift;
    }
    return bits;
  }

  /** The bytes of a word up to and including the first that is flagged. */
  private static int bytesThrough(long flags) {
    return (Long.numberOfTrailingZeros(flags) >>> 3) + 1;
  }
}
