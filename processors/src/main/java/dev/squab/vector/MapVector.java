package dev.squab.vector;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Maps cut down to the keys that the plan looks up (see {@link dev.squab.type.Usage}), a vector per
 * key. Whole maps travel in an {@link EntryVector}.
 */
public final class MapVector extends Vector {
  private final List<String> keys;
  private final Vector[] values;

  /** A value is null in every row whose map is null or lacks its key. */
  public MapVector(int size, List<String> keys, Vector[] values, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.keys = keys;
    this.values = values;
  }

  public Vector lookUp(String key) {
    int index = keys.indexOf(key);
    return index < 0 ? new NullVector(size) : values[index];
  }

  @Override
  Object value(int row) {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (int i = 0; i < values.length; i++) {
      map.put(keys.get(i), values[i].get(row));
    }
    return map;
  }

  @Override
  Vector gather(int[] rows, int count, boolean @Nullable [] takenNulls) {
    return new MapVector(count, keys, gather(values, rows, count), takenNulls);
  }
}
