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
