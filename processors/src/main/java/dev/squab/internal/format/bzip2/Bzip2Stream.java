package dev.squab.internal.format.bzip2;

import dev.squab.format.StoredFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.StreamCorruptedException;
import org.apache.hadoop.io.compress.SplitCompressionInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A bzip2 file's bytes, from the first block that starts in a split to the end of the file. No read
 * spans two blocks.
 */
public final class Bzip2Stream extends SplitCompressionInputStream {
  private static final int MARK_BITS = 48;
  private static final long BLOCK_MARK = 0x314159265359L;
  private static final long END_MARK = 0x177245385090L;
  private static final int HEADER = 'B' << 16 | 'Z' << 8 | 'h';

  private final BitReader bits;
  private final BlockDecoder decoder;
  private @Nullable Block block;
  private long blockStart;

  /** Whether the blocks since the last header were all read, so that their checksum is known. */
  private boolean sawHeader;

  private int checksum;

  public Bzip2Stream(StoredFile file, long start, long end) throws IOException {
    super(file, start, end);
    this.bits = new BitReader(file);
    this.decoder = new BlockDecoder(bits);
    bits.seek(start * Byte.SIZE);
    if (start == 0) {
      readHeader();
      block = nextBlock();
    } else {
      block = findBlock();
    }
  }

  /** Just past the byte in which the latest read's block starts. */
  @Override
  public long getPos() {
    return blockStart / Byte.SIZE + 1;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    for (; block != null; block = nextBlock()) {
      int read = length == 0 ? 0 : block.read(buffer, offset, length);
      if (read > 0 || length == 0) {
        return read;
      }
      checksum = Integer.rotateLeft(checksum, 1) ^ block.checksum();
    }
    return -1;
  }

  @Override
  public int read() throws IOException {
    byte[] single = new byte[1];
    return read(single, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(single[0]);
  }

  @Override
  public void resetState() {
    throw new UnsupportedOperationException();
  }

  /** A file may be several files joined, each with its header and its end mark. */
  private @Nullable Block nextBlock() throws IOException {
    while (true) {
      blockStart = bits.position();
      long mark = bits.read(MARK_BITS);
      if (mark == BLOCK_MARK) {
        return decoder.decode();
      }
      if (mark != END_MARK) {
        throw new StreamCorruptedException("a block lacks bzip2's mark");
      }
      if (bits.readInt(Integer.SIZE) != checksum && sawHeader) {
        throw new StreamCorruptedException("its checksum is wrong");
      }
      bits.skipToByte();
      if (bits.atEnd()) {
        return null;
      }
      readHeader();
    }
  }

  /** The last byte gives the blocks' largest size, which the decoder need not know. */
  private void readHeader() throws IOException {
    if (bits.read(Integer.SIZE) >>> Byte.SIZE != HEADER) {
      throw new StreamCorruptedException("it lacks bzip2's header");
    }
    sawHeader = true;
    checksum = 0;
  }

  /**
   * A mark may be there by chance, so one that starts no block is passed over. If that was a broken
   * block, the reader of the split before fails on it, as it reads on to end its last line.
   */
  private @Nullable Block findBlock() throws IOException {
    // With ones before it, no mark is seen that starts before the split.
    long recent = -1;
    while (!bits.atEnd()) {
      recent = recent << 1 | bits.read(1);
      if ((recent & ~(-1L << MARK_BITS)) == BLOCK_MARK) {
        blockStart = bits.position() - MARK_BITS;
        try {
          return decoder.decode();
        } catch (StreamCorruptedException | EOFException e) {
          bits.seek(blockStart + MARK_BITS);
        }
      }
    }
    return null;
  }
}
