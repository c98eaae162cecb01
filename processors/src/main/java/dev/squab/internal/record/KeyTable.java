package dev.squab.internal.record;

/** Numbers distinct keys from 0, in the order in which they first appear. */
public final class KeyTable {
  public static final int ABSENT = -1;
  private static final int FIRST_BITS = 6;

  /** A table with more words than this no longer stays in the nearest caches. */
  private static final int CACHED_WORDS = 1 << 16;

  /**
   * Two words a slot: the key's fingerprint, then its place in {@link #longKeys} above its number
   * plus one. A key that fits in its fingerprint has place 0, and is found in one cache line.
   */
  private long[] slots = new long[2 << FIRST_BITS];

  private int shift = Long.SIZE - FIRST_BITS;
  private final ByteWriter longKeys = new ByteWriter();
  private int size;

  /** Keeps the compiler from dropping the reads that only warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  public KeyTable() {
    longKeys.putByte(0);
  }

  public int size() {
    return size;
  }

  /** What the table takes, with room to double once more. */
  public long retainedBytes() {
    return 2L * Long.BYTES * slots.length + 2L * longKeys.array.length;
  }

  /** Returns each key's number, giving new keys the next ones. */
  public int[] add(Keys keys) {
    while (size + keys.size() / 2 >= slots.length / 4) {
      grow();
    }
    long[] fingerprints = prefetch(keys);
    int[] numbers = new int[keys.size()];
    for (int row = 0; row < numbers.length; row++) {
      int slot = slotOf(fingerprints[row], keys, row);
      if (slots[slot + 1] == 0) {
        insert(slot, fingerprints[row], keys, row);
      }
      numbers[row] = (int) slots[slot + 1] - 1;
    }
    return numbers;
  }

  /** Returns each key's number, or {@link #ABSENT}. */
  public int[] find(Keys keys) {
    long[] fingerprints = prefetch(keys);
    int[] numbers = new int[keys.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = (int) slots[slotOf(fingerprints[row], keys, row) + 1] - 1;
    }
    return numbers;
  }

  /**
   * Returns the keys' fingerprints, having touched what their look-ups will read. These loops have
   * no branch to mispredict, so the processor waits for many cache misses at once.
   */
  private long[] prefetch(Keys keys) {
    long[] fingerprints = keys.fingerprints();
    if (slots.length > CACHED_WORDS) {
      long sum = 0;
      for (int row = 0; row < keys.size(); row++) {
        sum += slots[home(fingerprints[row]) + 1];
      }
      for (int row = 0; longKeys.size > 1 && row < keys.size(); row++) {
        sum += longKeys.array[(int) (slots[home(fingerprints[row]) + 1] >>> 32)];
      }
      prefetched = sum;
    }
    return fingerprints;
  }

  /** The slot that holds the key, or else the empty one where it belongs. */
  private int slotOf(long fingerprint, Keys keys, int row) {
    long[] table = slots;
    for (int slot = home(fingerprint); ; slot = (slot + 2) & (table.length - 1)) {
      long entry = table[slot + 1];
      if (entry == 0 || (table[slot] == fingerprint && holds((int) (entry >>> 32), keys, row))) {
        return slot;
      }
    }
  }

  private boolean holds(int place, Keys keys, int row) {
    int length = keys.length(row);
    if (length <= Long.BYTES || place == 0) {
      return length <= Long.BYTES && place == 0;
    }
    // No key is a prefix of another, so matching this many bytes settles it.
    byte[] stored = longKeys.array;
    byte[] data = keys.data();
    int start = keys.start(row);
    if (length > stored.length - place) {
      return false;
    }
    int last = length - Long.BYTES;
    long difference = Words.getLong(stored, place + last) ^ Words.getLong(data, start + last);
    for (int i = 0; i < last; i += Long.BYTES) {
      difference |= Words.getLong(stored, place + i) ^ Words.getLong(data, start + i);
    }
    return difference == 0;
  }

  private void insert(int slot, long fingerprint, Keys keys, int row) {
    long place = 0;
    if (keys.length(row) > Long.BYTES) {
      place = longKeys.size;
      longKeys.put(keys.data(), keys.start(row), keys.length(row));
    }
    size++;
    slots[slot] = fingerprint;
    slots[slot + 1] = place << 32 | size;
  }

  /** Top bits pick the slot, so that growing walks both tables in order. */
  private int home(long fingerprint) {
    return (int) (Keys.mix(fingerprint) >>> shift) << 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    shift--;
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int slot = home(old[from]);
        while (slots[slot + 1] != 0) {
          slot = (slot + 2) & (slots.length - 1);
        }
        slots[slot] = old[from];
        slots[slot + 1] = old[from + 1];
      }
    }
  }
}
