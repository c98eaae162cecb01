package dev.squab.internal.format.bzip2;

import dev.squab.format.StoredFile;
import dev.squab.internal.record.Words;
import java.io.EOFException;
import java.io.IOException;

/** Reads a file's bits, the highest of each byte first. */
final class BitReader {
  private static final int CAPACITY = 64 << 10;

  /** Enough for a group of the longest codes, and a word after them. */
  private static final int LOOK_AHEAD = 256;

  /** Past the end of the file it holds anything. */
  final byte[] data = new byte[CAPACITY + LOOK_AHEAD];

  /** The next bit in {@link #data}. */
  int bit;

  private final StoredFile file;
  private long offset;
  private int limit;

  BitReader(StoredFile file) {
    this.file = file;
  }

  /** The bits from a byte on, the first of them highest. */
  static long word(byte[] data, int at) {
    return Long.reverseBytes(Words.getLong(data, at));
  }

  /** How many of the file's bits come before the next. */
  long position() {
    return offset * Byte.SIZE + bit;
  }

  void seek(long position) {
    offset = position / Byte.SIZE;
    bit = (int) (position % Byte.SIZE);
    limit = 0;
    file.seek(offset);
  }

  void skipToByte() {
    bit += -bit & (Byte.SIZE - 1);
  }

  boolean atEnd() throws IOException {
    hold();
    return bit >= limit * Byte.SIZE;
  }

  /** Reads from 1 to 56 bits. */
  long read(int count) throws IOException {
    hold();
    long value = word(data, bit >>> 3) << (bit & 7) >>> (Long.SIZE - count);
    advanceTo(bit + count);
    return value;
  }

  int readInt(int count) throws IOException {
    return (int) read(count);
  }

  boolean readFlag() throws IOException {
    return read(1) != 0;
  }

  /** Makes sure that {@link #data} has the next {@link #LOOK_AHEAD} bytes, if the file has. */
  void hold() throws IOException {
    if (limit - (bit >>> 3) < LOOK_AHEAD) {
      refill();
    }
  }

  /** Takes in the bits that were read from {@link #data}. */
  void advanceTo(int next) throws EOFException {
    if (next > limit * Byte.SIZE) {
      throw new EOFException("it lacks bzip2's end mark");
    }
    bit = next;
  }

  private void refill() throws IOException {
    int passed = bit >>> 3;
    int kept = limit - passed;
    System.arraycopy(data, passed, data, 0, kept);
    offset += passed;
    bit &= 7;
    limit = kept + file.readNBytes(data, kept, CAPACITY - kept);
  }
}
