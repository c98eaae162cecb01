package dev.squab.internal.sort;

import dev.squab.internal.record.Words;
import java.util.Arrays;

/**
 * Sorts records stably by key, most significant byte first. It works on eight bytes of each key at
 * a time, kept beside the record's offset, and goes back to the records only where those tie.
 */
final class RadixSort {
  private static final int INSERTION_LIMIT = 32;

  private final int[] counts = new int[257];
  private int[] offsets = {};
  private long[] prefixes = {};
  private int[] spareOffsets = {};
  private long[] sparePrefixes = {};

  /** Ranges still to sort by their prefixes; long keys would overflow the thread's stack. */
  private final Ranges unsorted = new Ranges();

  /** Ranges whose prefixes are all the same. */
  private final Ranges tied = new Ranges();

  /** Reorders the first {@code count} offsets of records in {@code data}. */
  void sort(byte[] data, int[] recordOffsets, int count) {
    offsets = recordOffsets;
    if (prefixes.length < count) {
      int capacity = count + count / 8;
      prefixes = new long[capacity];
      spareOffsets = new int[capacity];
      sparePrefixes = new long[capacity];
    }
    tied.push(0, count);
    for (int depth = 0; tied.size > 0; depth += Long.BYTES) {
      load(data, depth);
      while (unsorted.size > 0) {
        unsorted.size -= 2;
        refine(unsorted.bounds[unsorted.size], unsorted.bounds[unsorted.size + 1]);
      }
    }
  }

  /** Gives all tied ranges their next prefixes in one pass, so that the cache misses overlap. */
  private void load(byte[] data, int depth) {
    for (int range = 0; range < tied.size; range += 2) {
      int from = tied.bounds[range];
      int to = tied.bounds[range + 1];
      // No key is a prefix of another, so if one has ended they all have.
      if (Words.getInt(data, offsets[from]) > depth) {
        load(data, from, to, depth);
        unsorted.push(from, to);
      }
    }
    tied.size = 0;
  }

  private void load(byte[] data, int from, int to, int depth) {
    for (int i = from; i < to; i++) {
      int record = offsets[i];
      prefixes[i] =
          Words.prefix(
              data, record + RecordCursor.HEADER_BYTES + depth, Words.getInt(data, record) - depth);
    }
  }

  private void refine(int from, int to) {
    long differing = differingBits(from, to);
    if (differing == 0) {
      tied.push(from, to);
    } else if (to - from <= INSERTION_LIMIT) {
      insertionSort(from, to);
      findTies(from, to);
    } else {
      // No more buckets than there are records to fill them.
      int bits = Math.min(Byte.SIZE, Integer.SIZE - 2 - Integer.numberOfLeadingZeros(to - from));
      distribute(
          from,
          to,
          Math.max(0, Long.SIZE - bits - Long.numberOfLeadingZeros(differing)),
          1 << bits);
    }
  }

  private long differingBits(int from, int to) {
    long differing = 0;
    for (int i = from + 1; i < to; i++) {
      differing |= prefixes[i] ^ prefixes[from];
    }
    return differing;
  }

  /** Orders a range by some bits of its prefixes, and leaves each bucket to be refined. */
  private void distribute(int from, int to, int shift, int buckets) {
    count(from, to, shift, buckets);
    scatter(from, to, shift, buckets - 1);
    System.arraycopy(sparePrefixes, from, prefixes, from, to - from);
    System.arraycopy(spareOffsets, from, offsets, from, to - from);
    for (int bucket = 0, start = from; bucket < buckets; start = counts[bucket++]) {
      unsorted.push(start, counts[bucket]);
    }
  }

  /** Leaves each bucket's start in {@link #counts}. */
  private void count(int from, int to, int shift, int buckets) {
    Arrays.fill(counts, 0, buckets + 1, 0);
    for (int i = from; i < to; i++) {
      counts[1 + ((int) (prefixes[i] >>> shift) & (buckets - 1))]++;
    }
    counts[0] = from;
    for (int bucket = 1; bucket < buckets; bucket++) {
      counts[bucket] += counts[bucket - 1];
    }
  }

  private void scatter(int from, int to, int shift, int mask) {
    for (int i = from; i < to; i++) {
      int target = counts[(int) (prefixes[i] >>> shift) & mask]++;
      sparePrefixes[target] = prefixes[i];
      spareOffsets[target] = offsets[i];
    }
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long prefix = prefixes[i];
      int offset = offsets[i];
      int slot = i;
      for (; slot > from && prefixes[slot - 1] + Long.MIN_VALUE > prefix + Long.MIN_VALUE; slot--) {
        prefixes[slot] = prefixes[slot - 1];
        offsets[slot] = offsets[slot - 1];
      }
      prefixes[slot] = prefix;
      offsets[slot] = offset;
    }
  }

  private void findTies(int from, int to) {
    for (int start = from, end = from + 1; end <= to; end++) {
      if (end == to || prefixes[end] != prefixes[start]) {
        tied.push(start, end);
        start = end;
      }
    }
  }

  /** Ranges of more than one record, two ints each. */
  private static final class Ranges {
    int[] bounds = new int[64];
    int size;

    void push(int from, int to) {
      if (size == bounds.length) {
        bounds = Arrays.copyOf(bounds, 2 * size);
      }
      bounds[size] = from;
      bounds[size + 1] = to;
      size += to - from > 1 ? 2 : 0;
    }
  }
}
