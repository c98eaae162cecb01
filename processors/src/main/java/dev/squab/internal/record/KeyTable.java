package dev.squab.internal.record;

import java.util.Arrays;

/** Numbers distinct keys from 0, in the order in which they first appear. */
public final class KeyTable {
  public static final int ABSENT = -1;
  private static final int FIRST_BITS = 6;

  /** What is larger than this no longer stays in the nearest caches. */
  private static final int CACHED_BYTES = 512 << 10;

  private static final int NUMBER_BITS = 31;
  private static final long NUMBER_MASK = (1L << NUMBER_BITS) - 1;

  /**
   * Two words a slot: the head of the key's {@link Fingerprints fingerprint}, then its tail above
   * the key's number plus one. A short key is found in that one cache line. The tail of a long key
   * also holds its place in {@link #longKeys}.
   */
  private long[] slots = new long[2 << FIRST_BITS];

  private int shift = Long.SIZE - FIRST_BITS;
  private final ByteWriter longKeys = new ByteWriter();
  private int size;

  /** Keeps the compiler from dropping the reads that only warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  public int size() {
    return size;
  }

  /** What the table takes, with room to double once more. */
  public long retainedBytes() {
    return 2L * Long.BYTES * slots.length + 2L * longKeys.array.length;
  }

  /** Whether a table that grew for these keys alone would be about as large. */
  public boolean isWellFilled() {
    return size >= slots.length / 16;
  }

  /** Forgets the keys, and keeps the room. */
  public void clear() {
    Arrays.fill(slots, 0);
    longKeys.size = 0;
    size = 0;
  }

  /** Returns each key's number, giving new keys the next ones. */
  public int[] add(Keys keys) {
    while (size + keys.size() / 2 >= slots.length / 4) {
      grow();
    }
    Fingerprints prints = prefetch(keys);
    int[] numbers = new int[keys.size()];
    for (int row = 0; row < numbers.length; row++) {
      int slot = slotOf(prints, keys, row);
      if (slots[slot + 1] == 0) {
        insert(slot, prints, keys, row);
      }
      numbers[row] = (int) (slots[slot + 1] & NUMBER_MASK) - 1;
    }
    return numbers;
  }

  /** Returns each key's number, or {@link #ABSENT}. */
  public int[] find(Keys keys) {
    Fingerprints prints = prefetch(keys);
    int[] numbers = new int[keys.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = (int) (slots[slotOf(prints, keys, row) + 1] & NUMBER_MASK) - 1;
    }
    return numbers;
  }

  /**
   * Returns the keys' fingerprints, having touched what their look-ups will read. These loops have
   * no branch to mispredict, so the processor waits for many cache misses at once.
   */
  private Fingerprints prefetch(Keys keys) {
    Fingerprints prints = keys.fingerprints();
    long[] hashes = prints.hashes;
    long sum = 0;
    for (int row = 0; slots.length > CACHED_BYTES / Long.BYTES && row < keys.size(); row++) {
      sum += slots[home(hashes[row]) + 1];
    }
    for (int row = 0; longKeys.size > CACHED_BYTES && row < keys.size(); row++) {
      long tail = slots[home(hashes[row]) + 1] >>> NUMBER_BITS;
      sum += longKeys.array[(int) ((tail >>> 1) & -(tail & Fingerprints.LONG_KEY))];
    }
    prefetched = sum;
    return prints;
  }

  /** The slot that holds the key, or else the empty one where it belongs. */
  private int slotOf(Fingerprints prints, Keys keys, int row) {
    long[] table = slots;
    long head = prints.heads[row];
    long tail = prints.tails[row];
    for (int slot = home(prints.hashes[row]); ; slot = (slot + 2) & (table.length - 1)) {
      long entry = table[slot + 1];
      long storedTail = entry >>> NUMBER_BITS;
      if (entry == 0
          || (table[slot] == head
              && (tail == Fingerprints.LONG_KEY
                  ? holdsLongKey(storedTail, keys, row)
                  : storedTail == tail))) {
        return slot;
      }
    }
  }

  /** No key is a prefix of another, so matching as many bytes as this one has settles it. */
  private boolean holdsLongKey(long tail, Keys keys, int row) {
    int place = (int) (tail >>> 1);
    int length = keys.length(row);
    if ((tail & Fingerprints.LONG_KEY) == 0 || length > longKeys.size - place) {
      return false;
    }
    int start = keys.start(row);
    return Arrays.equals(longKeys.array, place, place + length, keys.data(), start, start + length);
  }

  private void insert(int slot, Fingerprints prints, Keys keys, int row) {
    long tail = prints.tails[row];
    if (tail == Fingerprints.LONG_KEY) {
      tail |= (long) longKeys.size << 1;
      longKeys.put(keys.data(), keys.start(row), keys.length(row));
    }
    size++;
    slots[slot] = prints.heads[row];
    slots[slot + 1] = tail << NUMBER_BITS | size;
  }

  /** Top bits pick the slot, so that growing walks both tables in order. */
  private int home(long hash) {
    return (int) (hash >>> shift) << 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    shift--;
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        long tail = old[from + 1] >>> NUMBER_BITS;
        int slot =
            home(
                Fingerprints.hash(
                    old[from], (tail & Fingerprints.LONG_KEY) == 0 ? tail : Fingerprints.LONG_KEY));
        while (slots[slot + 1] != 0) {
          slot = (slot + 2) & (slots.length - 1);
        }
        slots[slot] = old[from];
        slots[slot + 1] = old[from + 1];
      }
    }
  }
}
