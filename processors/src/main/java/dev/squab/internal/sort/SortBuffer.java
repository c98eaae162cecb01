package dev.squab.internal.sort;

import dev.squab.expression.SortKey;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Keys;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds records in memory until there is a run's worth, and sorts them. */
public final class SortBuffer {
  /** Longer runs would miss the caches more than a wider merge costs. */
  private static final int FIRST_RUN_BYTES = 15 << 20;

  /** Runs grow as they get many, which puts off a merge in several passes. */
  private static final int RUNS_PER_DOUBLING = 16;

  private static final int MAX_DOUBLINGS = 2;

  /** A record's offset and key prefix, with the spare copies and ranges that sorting needs. */
  private static final int SORTING_BYTES_PER_RECORD = 3 * (Integer.BYTES + Long.BYTES);

  private static final int PREFETCHED_RECORDS = 64;
  private static final int CACHE_LINE_BYTES = 64;

  private final Keys keys;
  private final int width;
  private final MemoryBudget.Reservation reservation;
  private ByteWriter records = new ByteWriter();
  private int[] offsets = new int[16];
  private RadixSort sorter = new RadixSort();
  private int count;
  private int runs;
  private byte @Nullable [] cutoff;

  /** Keeps the compiler from dropping the reads that only warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private int prefetched;

  /** Records hold the first {@code width} columns; keys may come from any. */
  public SortBuffer(List<SortKey> order, int width, MemoryBudget memory) {
    this.keys = new Keys(order);
    this.width = width;
    this.reservation = memory.reserve();
  }

  public int count() {
    return count;
  }

  public int bytes() {
    return records.size();
  }

  /** Adds the rows, and returns false if the buffer should be emptied now. */
  public boolean add(Batch batch) {
    keys.encode(batch);
    Batch stored = batch.columns(0, width);
    if (offsets.length < count + batch.size()) {
      offsets = Arrays.copyOf(offsets, 2 * (count + batch.size()));
    }
    for (int row = 0; row < batch.size(); row++) {
      if (cutoff == null || precedes(row, cutoff)) {
        offsets[count++] = records.size();
        RecordCursor.write(keys, stored, row, records);
      }
    }
    long held = 2L * records.size() + (long) SORTING_BYTES_PER_RECORD * count;
    int runBytes = FIRST_RUN_BYTES << Math.min(runs / RUNS_PER_DOUBLING, MAX_DOUBLINGS);
    return reservation.resize(held) && records.size() < runBytes;
  }

  /**
   * Keeps only the first records in key order, and from now on ignores any that come after them.
   */
  public void keepFirst(int limit) throws IOException {
    RecordCursor sorted = sorted();
    ByteWriter kept = new ByteWriter();
    int[] keptOffsets = new int[offsets.length];
    int keptCount = 0;
    while (keptCount < limit && sorted.next()) {
      keptOffsets[keptCount++] = kept.size();
      kept.put(sorted.data(), sorted.start(), sorted.length());
    }
    if (keptCount == limit && limit > 0) {
      cutoff = Arrays.copyOfRange(sorted.data(), sorted.keyStart(), sorted.rowStart());
    }
    records = kept;
    offsets = keptOffsets;
    count = keptCount;
  }

  /** The records in key order, equal ones as they were added; valid until the buffer changes. */
  public RecordCursor sorted() {
    sorter.sort(records.array(), offsets, count);
    return new RecordCursor() {
      private int next;

      @Override
      public boolean next() {
        if (next == count) {
          return false;
        }
        if (next % PREFETCHED_RECORDS == 0) {
          prefetch(next);
        }
        moveTo(records.array(), offsets[next++]);
        return true;
      }
    };
  }

  /** Empties the buffer, keeping its memory for the next run. */
  public void clear() {
    records.setSize(0);
    count = 0;
    runs++;
  }

  /** Empties the buffer and gives back its memory. */
  public void release() {
    records = new ByteWriter();
    offsets = new int[16];
    sorter = new RadixSort();
    count = 0;
    reservation.release();
  }

  /** Touches the next records in one loop, so that their cache misses overlap. */
  private void prefetch(int from) {
    byte[] data = records.array();
    int sum = 0;
    for (int i = from; i < Math.min(count, from + PREFETCHED_RECORDS); i++) {
      sum += data[offsets[i]] + data[Math.min(offsets[i] + CACHE_LINE_BYTES, data.length - 1)];
    }
    prefetched = sum;
  }

  private boolean precedes(int row, byte[] key) {
    int start = keys.start(row);
    return Arrays.compareUnsigned(keys.data(), start, start + keys.length(row), key, 0, key.length)
        < 0;
  }
}
