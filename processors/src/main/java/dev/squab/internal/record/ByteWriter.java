package dev.squab.internal.record;

import dev.squab.task.SquabException;
import java.util.Arrays;

/** A growing array, with spare room past its end so that whole words can be read and written. */
public final class ByteWriter {
  public static final int SLACK = 24;
  private static final int MAX_SIZE = Integer.MAX_VALUE - 64;

  byte[] array = new byte[SLACK];
  int size;

  public byte[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  /** Keeps the first bytes, or takes in those that were written into reserved room. */
  public void setSize(int size) {
    this.size = size;
  }

  /** Makes room for this many more bytes, and the slack. */
  public byte[] reserve(int bytes) {
    if (bytes > array.length - SLACK - size) {
      grow((long) size + bytes);
    }
    return array;
  }

  public void putByte(int value) {
    reserve(1)[size++] = (byte) value;
  }

  public void putInt(int value) {
    Words.putInt(reserve(Integer.BYTES), size, value);
    size += Integer.BYTES;
  }

  public void putLong(long value) {
    Words.putLong(reserve(Long.BYTES), size, value);
    size += Long.BYTES;
  }

  public void put(byte[] source, int start, int length) {
    Words.copy(source, start, length, reserve(length), size);
    size += length;
  }

  private void grow(long needed) {
    if (needed > MAX_SIZE) {
      throw new SquabException("a row is larger than 2 GB");
    }
    // Powers of two, whatever the first writes were, so that limits on the size also bound the
    // array.
    long capacity = Math.max(needed, 2L * Integer.highestOneBit(array.length - SLACK));
    array = Arrays.copyOf(array, (int) Math.min(capacity, MAX_SIZE) + SLACK);
  }
}
