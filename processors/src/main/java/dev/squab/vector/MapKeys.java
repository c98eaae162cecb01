package dev.squab.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The keys of all the entries of an {@link EntryVector}. */
final class MapKeys {
  private static final int REMEMBERED = 32;

  private final BytesVector keys;
  private final @Nullable String[] recentStrings = new String[REMEMBERED];
  private final int[] recentEntries = new int[REMEMBERED];

  MapKeys(BytesVector keys) {
    this.keys = keys;
  }

  BytesVector vector() {
    return keys;
  }

  /** Maps that stand for records have the same key in the same place, and then share its string. */
  String string(int entry, int placeInMap) {
    int slot = placeInMap % REMEMBERED;
    String key = recentStrings[slot];
    if (key == null
        || !matches(
            recentEntries[slot], keys.data(), keys.starts()[entry], keys.lengths()[entry])) {
      key = keys.string(entry);
      recentStrings[slot] = key;
      recentEntries[slot] = entry;
    }
    return key;
  }

  /** The last of some entries that has a key, or -1. */
  int findLast(byte[] key, int start, int length) {
    for (int entry = start + length - 1; entry >= start; entry--) {
      if (matches(entry, key, 0, key.length)) {
        return entry;
      }
    }
    return -1;
  }

  private boolean matches(int entry, byte[] text, int start, int length) {
    int own = keys.starts()[entry];
    return keys.lengths()[entry] == length
        && Arrays.equals(keys.data(), own, own + length, text, start, start + length);
  }
}
