package dev.squab.internal.evaluate;

import dev.squab.value.Tuple;
import dev.squab.vector.EntryVector;
import dev.squab.vector.MapVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Map;

/** Takes fields out of tuples and values out of maps. */
public final class Parts {
  private Parts() {}

  static Vector field(Vector tuples, int index) {
    if (tuples instanceof TupleVector columns) {
      return columns.field(index);
    }
    VectorBuilder fields = new VectorBuilder(tuples.size());
    for (int row = 0; row < tuples.size(); row++) {
      Object tuple = tuples.get(row);
      fields.append(tuple == null ? null : Vectors.expect(Tuple.class, tuple).get(index));
    }
    return fields.build();
  }

  public static Vector mapValue(Vector maps, String key) {
    if (maps instanceof MapVector columns) {
      return columns.lookUp(key);
    } else if (maps instanceof EntryVector entries) {
      return entries.lookUp(key);
    }
    VectorBuilder values = new VectorBuilder(maps.size());
    for (int row = 0; row < maps.size(); row++) {
      Object map = maps.get(row);
      values.append(map == null ? null : Vectors.expect(Map.class, map).get(key));
    }
    return values.build();
  }
}
