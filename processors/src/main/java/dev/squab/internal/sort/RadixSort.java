package dev.squab.internal.sort;

import dev.squab.internal.record.Words;
import java.util.Arrays;

/**
 * Sorts records stably by key, most significant byte first. It works on eight bytes of each key at
 * a time, kept beside the record's offset, and touches the records again only where those tie.
 */
final class RadixSort {
  private static final int INSERTION_LIMIT = 40;

  private final byte[] data;
  private final int[] offsets;
  private final long[] prefixes;
  private final int[] spareOffsets;
  private final long[] sparePrefixes;
  private final int[] counts = new int[257];

  /** Ranges still to sort, three ints each; long keys would overflow the thread's stack. */
  private int[] pending = new int[96];

  private int pendingSize;

  private RadixSort(byte[] data, int[] offsets, int count) {
    this.data = data;
    this.offsets = offsets;
    this.prefixes = new long[count];
    this.spareOffsets = new int[count];
    this.sparePrefixes = new long[count];
  }

  /** Reorders the first {@code count} offsets of records in {@code data}. */
  static void sort(byte[] data, int[] offsets, int count) {
    RadixSort sort = new RadixSort(data, offsets, count);
    sort.load(0, count, 0);
    sort.push(0, count, 0);
    while (sort.pendingSize > 0) {
      sort.pendingSize -= 3;
      int[] top = sort.pending;
      sort.refine(top[sort.pendingSize], top[sort.pendingSize + 1], top[sort.pendingSize + 2]);
    }
  }

  /**
   * Takes one step on records whose keys agree before {@code depth}, where their prefixes start.
   */
  private void refine(int from, int to, int depth) {
    long differing = differingBits(from, to);
    if (differing == 0) {
      descend(from, to, depth);
    } else if (to - from <= INSERTION_LIMIT) {
      insertionSort(from, to);
      descendIntoTies(from, to, depth);
    } else {
      int shift = Math.max(0, Long.SIZE - Byte.SIZE - Long.numberOfLeadingZeros(differing));
      distribute(from, to, shift);
      for (int bucket = 0, start = from; bucket < 256; start = counts[bucket++]) {
        push(start, counts[bucket], depth);
      }
    }
  }

  private long differingBits(int from, int to) {
    long differing = 0;
    for (int i = from + 1; i < to; i++) {
      differing |= prefixes[i] ^ prefixes[from];
    }
    return differing;
  }

  /** Orders a range by eight bits of its prefixes, leaving each bucket's end in {@link #counts}. */
  private void distribute(int from, int to, int shift) {
    Arrays.fill(counts, 0);
    for (int i = from; i < to; i++) {
      counts[1 + ((int) (prefixes[i] >>> shift) & 0xFF)]++;
    }
    counts[0] = from;
    for (int bucket = 1; bucket < 256; bucket++) {
      counts[bucket] += counts[bucket - 1];
    }
    for (int i = from; i < to; i++) {
      int target = counts[(int) (prefixes[i] >>> shift) & 0xFF]++;
      sparePrefixes[target] = prefixes[i];
      spareOffsets[target] = offsets[i];
    }
    System.arraycopy(sparePrefixes, from, prefixes, from, to - from);
    System.arraycopy(spareOffsets, from, offsets, from, to - from);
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

  private void descendIntoTies(int from, int to, int depth) {
    for (int start = from, end = from + 1; end <= to; end++) {
      if (end == to || prefixes[end] != prefixes[start]) {
        if (end - start > 1) {
          descend(start, end, depth);
        }
        start = end;
      }
    }
  }

  /** Goes on to the next eight bytes of keys whose prefixes tie, unless they end there. */
  private void descend(int from, int to, int depth) {
    if (Words.getInt(data, offsets[from]) > depth + Long.BYTES) {
      load(from, to, depth + Long.BYTES);
      push(from, to, depth + Long.BYTES);
    }
  }

  private void load(int from, int to, int depth) {
    for (int i = from; i < to; i++) {
      int record = offsets[i];
      int left = Words.getInt(data, record) - depth;
      prefixes[i] = Words.prefix(data, record + RecordCursor.HEADER_BYTES + depth, left);
    }
  }

  private void push(int from, int to, int depth) {
    if (to - from > 1) {
      if (pendingSize == pending.length) {
        pending = Arrays.copyOf(pending, 2 * pendingSize);
      }
      pending[pendingSize++] = from;
      pending[pendingSize++] = to;
      pending[pendingSize++] = depth;
    }
  }
}
