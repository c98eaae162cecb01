package dev.squab.internal.kernel.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.internal.record.ByteWriter;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import org.jspecify.annotations.Nullable;

/** Builds columns of strings row by row, in one buffer that each next column overwrites. */
public final class StringColumn {
  private final ByteWriter bytes = new ByteWriter();
  private int[] starts = {};
  private int[] lengths = {};
  private boolean @Nullable [] nulls;
  private int size;
  private int row;
  private int rowStart;

  public void begin(int rows) {
    if (starts.length < rows) {
      starts = new int[rows];
      lengths = new int[rows];
    }
    bytes.setSize(0);
    nulls = null;
    size = rows;
    row = 0;
    rowStart = 0;
  }

  /** Where the current row's bytes go. */
  public ByteWriter bytes() {
    return bytes;
  }

  public void endRow() {
    starts[row] = rowStart;
    lengths[row++] = bytes.size() - rowStart;
    rowStart = bytes.size();
  }

  /** Adds a whole row. */
  public void add(@Nullable String value) {
    if (value == null) {
      nulls = nulls == null ? new boolean[size] : nulls;
      nulls[row] = true;
    } else {
      byte[] encoded = value.getBytes(UTF_8);
      bytes.put(encoded, 0, encoded.length);
    }
    endRow();
  }

  public BytesVector build(ScalarType type) {
    return new BytesVector(type, size, bytes.array(), starts, lengths, nulls);
  }
}
