package dev.squab.format.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Gathers bytes into large writes, without the locks of a buffered stream. */
final class TextBuffer implements Closeable {
  private static final int CAPACITY = 128 << 10;

  private final OutputStream file;
  private final byte[] data = new byte[CAPACITY];
  private int size;

  TextBuffer(OutputStream file) {
    this.file = file;
  }

  void write(int value) throws IOException {
    if (size == CAPACITY) {
      drain();
    }
    data[size++] = (byte) value;
  }

  void write(byte[] bytes) throws IOException {
    write(bytes, 0, bytes.length);
  }

  void write(byte[] bytes, int start, int length) throws IOException {
    while (length > CAPACITY - size) {
      int fitting = CAPACITY - size;
      System.arraycopy(bytes, start, data, size, fitting);
      size = CAPACITY;
      drain();
      start += fitting;
      length -= fitting;
    }
    System.arraycopy(bytes, start, data, size, length);
    size += length;
  }

  @Override
  public void close() throws IOException {
    try (file) {
      drain();
    }
  }

  private void drain() throws IOException {
    file.write(data, 0, size);
    size = 0;
  }
}
