package dev.squab.internal.sort;

import java.io.IOException;

/** The records at the start of an array. */
public class ArrayCursor extends RecordCursor {
  private byte[] records = {};
  private int position;
  private int end;

  /** Starts over, ahead of the first record. The array must have a {@link ByteWriter}'s slack. */
  public final void reset(byte[] array, int size) {
    records = array;
    position = 0;
    end = size;
  }

  @Override
  public boolean next() throws IOException {
    if (position >= end) {
      return false;
    }
    moveTo(records, position);
    position += length();
    return true;
  }
}
