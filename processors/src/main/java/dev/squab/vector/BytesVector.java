package dev.squab.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.value.Bytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Slices of one array: strings in valid UTF-8, or untyped bytes. */
public final class BytesVector extends Vector {
  private final ScalarType type;
  private final byte[] data;
  private final int[] starts;
  private final int[] lengths;

  public BytesVector(
      ScalarType type,
      int size,
      byte[] data,
      int[] starts,
      int[] lengths,
      boolean @Nullable [] nulls) {
    super(size, nulls);
    this.type = type;
    this.data = data;
    this.starts = starts;
    this.lengths = lengths;
  }

  /** {@link ScalarType#STRING} or {@link ScalarType#UNTYPED}. */
  public ScalarType type() {
    return type;
  }

  public byte[] data() {
    return data;
  }

  public int[] starts() {
    return starts;
  }

  public int[] lengths() {
    return lengths;
  }

  public String string(int row) {
    return new String(data, starts[row], lengths[row], UTF_8);
  }

  /** Compares a row with text of the same type, as {@link dev.squab.value.ValueOrder} would. */
  public int compare(int row, byte[] other, int otherStart, int otherLength) {
    int start = starts[row];
    int at =
        Arrays.mismatch(
            data, start, start + lengths[row], other, otherStart, otherStart + otherLength);
    if (at < 0 || at == lengths[row] || at == otherLength) {
      return lengths[row] - otherLength;
    }
    int mine = data[start + at] & 0xFF;
    int theirs = other[otherStart + at] & 0xFF;
    return type == ScalarType.STRING ? utf16Rank(mine) - utf16Rank(theirs) : mine - theirs;
  }

  /**
   * Maps the bytes of UTF-8 so that strings compare by UTF-16 unit, which puts U+E000 to U+FFFF
   * (lead bytes EE and EF) after the surrogate pairs (F0 to F4).
   */
  public static int utf16Rank(int unit) {
    return unit < 0xEE ? unit : unit < 0xF0 ? unit + 5 : unit - 2;
  }

  @Override
  Object value(int row) {
    return type == ScalarType.STRING
        ? string(row)
        : new Bytes(Arrays.copyOfRange(data, starts[row], starts[row] + lengths[row]));
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    return new BytesVector(
        type, count, data, gather(starts, rows, count), gather(lengths, rows, count), takenNulls);
  }
}
