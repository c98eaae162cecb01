package dev.squab.internal.format;

import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Words;
import java.io.IOException;
import java.io.OutputStream;

/** Gathers bytes into large writes, without the locks of a buffered stream. */
public final class OutputBuffer extends OutputStream {
  private static final int CAPACITY = 128 << 10;

  private final OutputStream file;
  private final byte[] data = new byte[CAPACITY + ByteWriter.SLACK];
  private int size;

  public OutputBuffer(OutputStream file) {
    this.file = file;
  }

  @Override
  public void write(int value) throws IOException {
    if (size >= CAPACITY) {
      drain();
    }
    data[size++] = (byte) value;
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    if (length > CAPACITY - size) {
      writeInPieces(bytes, start, length);
    } else {
      Words.copy(bytes, start, length, data, size);
      size += length;
    }
  }

  /** Writes the lowest bytes of a number, from one to eight, the highest of them first. */
  public void writeBigEndian(long value, int bytes) throws IOException {
    if (size >= CAPACITY) {
      drain();
    }
    Words.putLong(data, size, Long.reverseBytes(value << (Long.SIZE - bytes * Byte.SIZE)));
    size += bytes;
  }

  @Override
  public void close() throws IOException {
    try (file) {
      drain();
    }
  }

  private void writeInPieces(byte[] bytes, int start, int length) throws IOException {
    for (int done = 0; done < length; done += size) {
      drain();
      size = Math.min(CAPACITY, length - done);
      System.arraycopy(bytes, start + done, data, 0, size);
    }
  }

  private void drain() throws IOException {
    file.write(data, 0, size);
    size = 0;
  }
}
