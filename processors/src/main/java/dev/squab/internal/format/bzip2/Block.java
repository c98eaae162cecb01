package dev.squab.internal.format.bzip2;

import dev.squab.internal.record.Lanes;
import dev.squab.internal.record.Words;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A decoded block, in which four equal bytes are still followed by a count of more. */
final class Block {
  private static final int RUN = 4;

  /** A word shows whether a run starts at this many of its bytes. */
  private static final int STARTS_IN_WORD = Long.BYTES - RUN + 1;

  private static final int PIECE = 4096;

  private final byte[] data;
  private final int size;
  private final int checksum;
  private final CRC32 crc = new CRC32();
  private final byte[] mirrored = new byte[PIECE + Long.BYTES];
  private int position;

  /** Where the bytes that stand for themselves end, and a count may follow. */
  private int plainEnd;

  private boolean counted;
  private int repeats;

  /** The array must have room for a word past the size. */
  Block(byte[] data, int size, int checksum) {
    this.data = data;
    this.size = size;
    this.checksum = checksum;
  }

  int checksum() {
    return checksum;
  }

  /** Reads at least one byte; or none at the end, if all of them were as the checksum says. */
  int read(byte[] buffer, int offset, int wanted) throws IOException {
    int most = Math.min(wanted, PIECE);
    int total = 0;
    while (total < most && (position < size || repeats > 0)) {
      int length = Math.min(most - total, repeats > 0 ? repeats : plainEnd - position);
      if (repeats > 0) {
        Arrays.fill(buffer, offset + total, offset + total + length, data[position - 2]);
        repeats -= length;
      } else if (length > 0) {
        System.arraycopy(data, position, buffer, offset + total, length);
        position += length;
      } else if (counted) {
        repeats = data[position++] & 0xff;
        plainEnd = position;
        counted = false;
      } else {
        findRun();
      }
      total += length;
    }
    digest(buffer, offset, total);
    if (total == 0 && Integer.reverse((int) crc.getValue()) != checksum) {
      throw new StreamCorruptedException("a block's checksum is wrong");
    }
    return total;
  }

  private void findRun() {
    int stop = Math.min(size, position + PIECE);
    int at = position;
    for (; at < stop; at += STARTS_IN_WORD) {
      long word = Words.getLong(data, at);
      long same = Lanes.equal(word ^ (word >>> Byte.SIZE), 0) & (-1L >>> Byte.SIZE);
      long starts = same & (same >>> Byte.SIZE) & (same >>> (2 * Byte.SIZE));
      if (starts != 0) {
        at += Lanes.first(starts) + RUN;
        counted = true;
        break;
      }
    }
    plainEnd = Math.min(at, size);
  }

  /** The JDK's CRC is the processor's, and bzip2's is the same with each byte's bits mirrored. */
  private void digest(byte[] buffer, int offset, int length) {
    System.arraycopy(buffer, offset, mirrored, 0, length);
    for (int at = 0; at < length; at += Long.BYTES) {
      Words.putLong(mirrored, at, Long.reverseBytes(Long.reverse(Words.getLong(mirrored, at))));
    }
    crc.update(mirrored, 0, length);
  }
}
