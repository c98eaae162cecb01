package dev.squab.internal.record;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.squab.expression.SortKey;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** The encoded keys of one batch at a time. */
public final class Keys {
  private final int[] columns;
  private final boolean[] descending;
  private final ByteWriter bytes = new ByteWriter();
  private int[] offsets = new int[1];
  private long[] fingerprints = new long[0];
  private int size;

  public Keys(List<SortKey> order) {
    columns = new int[order.size()];
    descending = new boolean[order.size()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = order.get(i).column();
      descending[i] = order.get(i).descending();
    }
  }

  public static Keys ascending(List<Integer> columns) {
    return new Keys(SortKey.ascending(columns));
  }

  /** Replaces the keys with those of this batch. */
  public Keys encode(Batch batch) {
    size = batch.size();
    if (offsets.length <= size) {
      offsets = new int[size + 1];
    }
    bytes.size = 0;
    if (columns.length == 1 && !descending[0]) {
      Vector only = batch.column(columns[0]);
      for (int row = 0; row < size; row++) {
        KeyEncoding.write(only, row, bytes);
        offsets[row + 1] = bytes.size;
      }
    } else {
      for (int row = 0; row < size; row++) {
        encodeRow(batch, row);
        offsets[row + 1] = bytes.size;
      }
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
    return offsets[row];
  }

  public int length(int row) {
    return offsets[row + 1] - offsets[row];
  }

  public byte[] copy(int row) {
    return Arrays.copyOfRange(bytes.array, offsets[row], offsets[row + 1]);
  }

  /** For each key, the key itself if it fits in a word, or else its hash. */
  public long[] fingerprints() {
    if (fingerprints.length < size) {
      fingerprints = new long[size];
    }
    byte[] data = bytes.array;
    for (int row = 0; row < size; row++) {
      int length = length(row);
      fingerprints[row] =
          length <= Long.BYTES
              ? Words.prefix(data, offsets[row], length)
              : LongKeys.HASHER.hashBytesToLong(data, offsets[row], length);
    }
    return fingerprints;
  }

  /** Sends each key to a partition. Another salt gives an unrelated spread. */
  public int[] partitions(int count, int salt) {
    long[] prints = fingerprints();
    int[] partitions = new int[size];
    for (int row = 0; row < size; row++) {
      long hash = mix(mix(prints[row]) + salt);
      partitions[row] = (int) (((hash >>> 32) * count) >>> 32);
    }
    return partitions;
  }

  /** Spreads a fingerprint's bits over the whole word. */
  static long mix(long fingerprint) {
    long mixed = (fingerprint ^ (fingerprint >>> 32)) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  private void encodeRow(Batch batch, int row) {
    for (int i = 0; i < columns.length; i++) {
      int start = bytes.size;
      KeyEncoding.write(batch.column(columns[i]), row, bytes);
      if (descending[i]) {
        KeyEncoding.invert(bytes, start);
      }
    }
  }

  /** Loaded only when a key is long. */
  private static final class LongKeys {
    static final Hasher64 HASHER = Hashing.wyhashFinal4();
  }
}
