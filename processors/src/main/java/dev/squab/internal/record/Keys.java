package dev.squab.internal.record;

import dev.squab.expression.SortKey;
import dev.squab.vector.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The encoded keys of one batch at a time. */
public final class Keys {
  private final List<SortKey> order;
  private final ByteWriter bytes = new ByteWriter();
  private int[] starts = new int[0];
  private int[] ends = new int[0];
  private final Fingerprints fingerprints = new Fingerprints();
  private int size;

  public Keys(List<SortKey> order) {
    this.order = order;
  }

  /** Keys that are only tested for equality, in the encoding that is quickest to write. */
  public static Keys grouping(List<Integer> columns) {
    return new Keys(SortKey.of(columns, SortKey.Direction.GROUPED));
  }

  /** Replaces the keys with those of this batch. */
  public Keys encode(Batch batch) {
    size = batch.size();
    if (starts.length < size) {
      starts = new int[size];
      ends = new int[size];
    }
    // Each row gets room enough, so that the keys can be written a column at a time.
    List<KeyPart> parts = new ArrayList<>();
    for (SortKey key : order) {
      KeyPart.split(batch.column(key.column()), key.direction(), parts);
    }
    Arrays.fill(ends, 0, size, KeyEncoding.OVERRUN_BYTES);
    parts.forEach(part -> part.addRoom(ends));
    bytes.reserve(layOut());
    for (KeyPart part : parts) {
      part.append(bytes.array, ends);
    }
    return this;
  }

  public int size() {
    return size;
  }

  public byte[] data() {
    return bytes.array;
  }

  public int start(int row) {
    return starts[row];
  }

  public int length(int row) {
    return ends[row] - starts[row];
  }

  public byte[] copy(int row) {
    return Arrays.copyOfRange(bytes.array, starts[row], ends[row]);
  }

  Fingerprints fingerprints() {
    return fingerprints.take(this);
  }

  /** Sends each key to a partition. Another salt gives an unrelated spread. */
  public int[] partitions(int count, int salt) {
    long[] hashes = fingerprints().hashes;
    int[] partitions = new int[size];
    for (int row = 0; row < size; row++) {
      long hash = Fingerprints.hash(hashes[row], salt);
      partitions[row] = (int) (((hash >>> 32) * count) >>> 32);
    }
    return partitions;
  }

  /** Turns each row's room, in {@link #ends}, into its place. Returns the room for all. */
  private int layOut() {
    long total = 0;
    for (int row = 0; row < size; row++) {
      int room = ends[row];
      starts[row] = (int) total;
      ends[row] = (int) total;
      total += room;
    }
    return (int) Math.min(total, Integer.MAX_VALUE);
  }
}
