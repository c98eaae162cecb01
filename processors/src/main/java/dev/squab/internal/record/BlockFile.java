package dev.squab.internal.record;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Factory;

/**
 * A local file of blocks, for edges and spills alike. Each block has a header of four ints: its
 * rows, its size, its size as stored (smaller when it is compressed), and a checksum.
 */
public final class BlockFile implements Closeable {
  private static final int HEADER_BYTES = 4 * Integer.BYTES;

  /** The JDK copies each transfer through a native buffer of its size, and keeps that buffer. */
  private static final int MAX_TRANSFER_BYTES = 1 << 20;

  private final FileChannel channel;
  private final CompressionPolicy compression;
  private final ByteWriter compressed = new ByteWriter();
  private final ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
  private long size;

  public BlockFile(FileChannel channel, CompressionPolicy compression) {
    this.channel = channel;
    this.compression = compression;
  }

  /** The bytes written so far, which is where the next block will start. */
  public long size() {
    return size;
  }

  public void write(RowBuffer block) throws IOException {
    write(block.bytes().array, 0, block.size(), block.rows());
  }

  public void write(byte[] data, int start, int length, int rows) throws IOException {
    ByteBuffer stored = ByteBuffer.wrap(data, start, length);
    if (compression.shouldTry()) {
      int room = Lz4.FACTORY.fastCompressor().maxCompressedLength(length);
      int packed =
          Lz4.FACTORY
              .fastCompressor()
              .compress(data, start, length, compressed.reserve(room), 0, room);
      if (compression.pays(length, packed)) {
        stored = ByteBuffer.wrap(compressed.array, 0, packed);
      }
    }
    header.clear().putInt(rows).putInt(length).putInt(stored.remaining());
    header.putInt(checksum(rows, length, stored.duplicate())).flip();
    size += HEADER_BYTES + stored.remaining();
    int end = stored.limit();
    do {
      stored.limit(stored.position() + Math.min(end - stored.position(), MAX_TRANSFER_BYTES));
      channel.write(new ByteBuffer[] {header, stored});
    } while (header.hasRemaining() || stored.position() < end);
  }

  /** Reads the blocks between two positions. Any number of readers may be under way at once. */
  public BlockSource read(long from, long to) {
    return new BlockSource() {
      private long position = from;

      @Override
      public boolean read(RowBuffer block) throws IOException {
        if (position >= to) {
          return false;
        }
        position += readBlock(position, to, block);
        return true;
      }
    };
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private int readBlock(long position, long end, RowBuffer block) throws IOException {
    readFully(position, header.array(), HEADER_BYTES);
    int rows = header.clear().getInt();
    int length = header.getInt();
    int storedLength = header.getInt();
    if (storedLength < 0 || storedLength > end - position - HEADER_BYTES) {
      throw new IOException("the block at byte " + position + " has a damaged header");
    }
    block.clear();
    byte[] stored = (storedLength == length ? block.bytes() : compressed).reserve(storedLength);
    readFully(position + HEADER_BYTES, stored, storedLength);
    if (checksum(rows, length, ByteBuffer.wrap(stored, 0, storedLength)) != header.getInt()) {
      throw new IOException("the block at byte " + position + " fails its checksum");
    }
    if (storedLength != length) {
      Lz4.FACTORY
          .safeDecompressor()
          .decompress(stored, 0, storedLength, block.bytes().reserve(length), 0, length);
    }
    block.setContent(length, rows);
    return HEADER_BYTES + storedLength;
  }

  private void readFully(long position, byte[] target, int length) throws IOException {
    for (int done = 0; done < length; ) {
      ByteBuffer window =
          ByteBuffer.wrap(target, done, Math.min(length - done, MAX_TRANSFER_BYTES));
      int read = channel.read(window, position + done);
      if (read < 0) {
        throw new EOFException("the file ends inside a block, at byte " + (position + done));
      }
      done += read;
    }
  }

  private static int checksum(int rows, int length, ByteBuffer stored) {
    CRC32C crc = new CRC32C();
    crc.update(stored);
    return ((int) crc.getValue() * 31 + rows) * 31 + length;
  }

  /** Loaded only when a block is compressed. */
  private static final class Lz4 {
    static final LZ4Factory FACTORY = LZ4Factory.fastestInstance();
  }
}
