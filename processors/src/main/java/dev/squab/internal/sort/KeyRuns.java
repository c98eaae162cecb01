package dev.squab.internal.sort;

import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Keys;
import java.util.Arrays;

/** Tells where the key changes in a sorted sequence. */
public final class KeyRuns {
  private final ByteWriter previous = new ByteWriter();
  private boolean started;

  /** Whether the cursor's key differs from the last one shown. */
  public boolean startsRun(RecordCursor cursor) {
    return startsRun(cursor.data(), cursor.keyStart(), cursor.keyLength());
  }

  public boolean startsRun(Keys keys, int row) {
    return startsRun(keys.data(), keys.start(row), keys.length(row));
  }

  private boolean startsRun(byte[] data, int start, int length) {
    if (started
        && Arrays.equals(previous.array(), 0, previous.size(), data, start, start + length)) {
      return false;
    }
    started = true;
    previous.setSize(0);
    previous.put(data, start, length);
    return true;
  }
}
