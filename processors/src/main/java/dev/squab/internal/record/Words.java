package dev.squab.internal.record;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes several bytes of an array at once. */
public final class Words {
  private static final VarHandle LITTLE_LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LITTLE_INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  public static long getLong(byte[] array, int at) {
    return (long) LITTLE_LONG.get(array, at);
  }

  public static void putLong(byte[] array, int at, long value) {
    LITTLE_LONG.set(array, at, value);
  }

  public static int getInt(byte[] array, int at) {
    return (int) LITTLE_INT.get(array, at);
  }

  public static void putInt(byte[] array, int at, int value) {
    LITTLE_INT.set(array, at, value);
  }

  /**
   * The first eight bytes of a range, padded with zeros, as a number whose unsigned order is that
   * of the bytes. The array must have room for eight, as a {@link ByteWriter}'s has.
   */
  public static long prefix(byte[] array, int at, int length) {
    return Long.reverseBytes(getLong(array, at) & lowBytes(length));
  }

  /** A mask for the first bytes of a word: none to all eight, found without a branch. */
  public static long lowBytes(int count) {
    int halfBits = Math.max(0, Math.min(count, Long.BYTES)) * (Byte.SIZE / 2);
    return (1L << halfBits << halfBits) - 1;
  }

  /** Copies bytes, and may write up to two words past them. */
  public static void copy(byte[] source, int start, int length, byte[] target, int at) {
    if (length <= 2 * Long.BYTES && start <= source.length - 2 * Long.BYTES) {
      // Two words, whatever the length: no call and no branch to mispredict.
      putLong(target, at, getLong(source, start));
      putLong(target, at + Long.BYTES, getLong(source, start + Long.BYTES));
    } else {
      System.arraycopy(source, start, target, at, length);
    }
  }
}
