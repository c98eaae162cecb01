package dev.squab.cluster;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A buffer that takes no lock for a single byte. Formats built on DataOutput write most of their
 * data that way, and would spend more time on the lock than on the bytes.
 */
final class UnlockedBuffer extends BufferedOutputStream {
  UnlockedBuffer(OutputStream out, int bytes) {
    super(out, bytes);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // That is its purpose.
  public void write(int value) throws IOException {
    if (count < buf.length) {
      buf[count++] = (byte) value;
    } else {
      super.write(value);
    }
  }
}
