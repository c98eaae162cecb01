package dev.squab.format.avro;

import dev.squab.task.Setting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/** Decompresses a file's blocks into one reused buffer. */
final class BlockCodec implements AutoCloseable {
  private final String name;
  private final int largest;
  private @Nullable Inflater inflater;
  private byte[] buffer = {};

  BlockCodec(String name, int largest) {
    this.name = name;
    this.largest = largest;
  }

  static Mismatch tooLarge(long largest) {
    return new Mismatch(
        "it has a block of more than %d bytes (%s)"
            .formatted(largest, Setting.RECORD_MAX_BYTES.key()));
  }

  void expand(byte[] stored, int size, Cursor cursor) throws IOException {
    if (name.equals("null")) {
      cursor.reset(stored, size);
      return;
    }
    InputStream packed = new ByteArrayInputStream(stored, 0, size);
    int length =
        switch (name) {
          case "deflate" -> inflate(stored, size);
          case "snappy" -> unsnap(stored, size - Integer.BYTES);
          case "zstandard" -> drain(new ZstdCompressorInputStream(packed));
          case "bzip2" -> drain(new BZip2CompressorInputStream(packed));
          default ->
              throw new Mismatch(
                  "its codec is '" + name + "', not deflate, snappy, zstandard or bzip2");
        };
    cursor.reset(buffer, length);
  }

  @Override
  public void close() {
    if (inflater != null) {
      inflater.end();
    }
  }

  private int inflate(byte[] stored, int size) throws IOException {
    if (inflater == null) {
      inflater = new Inflater(true);
    }
    inflater.reset();
    inflater.setInput(stored, 0, size);
    int length = 0;
    try {
      while (!inflater.finished()) {
        reserve(length + 1);
        int inflated = inflater.inflate(buffer, length, buffer.length - length);
        if (inflated == 0 && !inflater.finished()) {
          throw new IOException("a compressed block ends early");
        }
        length += inflated;
      }
    } catch (DataFormatException e) {
      throw new IOException(e.getMessage(), e);
    }
    return length;
  }

  private int unsnap(byte[] stored, int size) throws IOException {
    // The library does not check the bounds that it is given.
    int length = size <= 0 ? -1 : Snappy.uncompressedLength(stored, 0, size);
    if (length < 0) {
      throw new IOException("a compressed block has no size");
    }
    reserve(length);
    Snappy.uncompress(stored, 0, size, buffer, 0);
    CRC32 checksum = new CRC32();
    checksum.update(buffer, 0, length);
    if ((int) checksum.getValue() != ByteBuffer.wrap(stored).getInt(size)) {
      throw new IOException("a block's checksum is wrong");
    }
    return length;
  }

  private int drain(InputStream expanded) throws IOException {
    try (expanded) {
      int length = 0;
      do {
        reserve(length + 1);
        length += expanded.readNBytes(buffer, length, buffer.length - length);
      } while (length == buffer.length);
      return length;
    }
  }

  private void reserve(int length) {
    if (length > largest + 1) {
      throw tooLarge(largest);
    }
    if (length > buffer.length) {
      buffer = Arrays.copyOf(buffer, (int) Math.min(Math.max(2L * length, 4096), largest + 1));
    }
  }
}
