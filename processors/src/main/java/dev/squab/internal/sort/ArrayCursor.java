package dev.squab.internal.sort;

/** The records at the start of an array. */
public final class ArrayCursor extends RecordCursor {
  private byte[] records = {};
  private int position;
  private int end;

  /** Starts over, ahead of the first record. The array must have a {@link ByteWriter}'s slack. */
  public void reset(byte[] array, int size) {
    records = array;
    position = 0;
    end = size;
  }

  @Override
  public boolean next() {
    if (position >= end) {
      return false;
    }
    moveTo(records, position);
    position += length();
    return true;
  }
}
