package dev.squab.builtin;

import dev.squab.function.ScalarFunction;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.EntryVector;
import dev.squab.vector.MapOrder;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Map;

/** Functions that make maps, and that take them apart. */
public final class Maps {
  private Maps() {}

  /** A map of the arguments, which are keys and values in turn. No key may be null. */
  public static ScalarFunction of(MapType type) {
    return new MakeMap(type);
  }

  /** A map's keys. */
  public static ScalarFunction keys() {
    return new Keys();
  }

  private record MakeMap(@Override MapType type) implements StatelessFunction {
    @Override
    public String name() {
      return "TOMAP";
    }

    @Override
    public Vector apply(Batch arguments) {
      VectorBuilder maps = new VectorBuilder(arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        VectorBuilder entries = maps.beginMap(MapOrder.HASHED);
        for (int key = 0; key < arguments.width(); key += 2) {
          VectorBuilder[] pair = entries.beginTuple(2);
          pair[0].append(arguments.column(key), row);
          pair[1].append(arguments.column(key + 1), row);
          entries.endTuple();
        }
        maps.endMap();
      }
      return maps.build();
    }
  }

  private record Keys() implements StatelessFunction {
    @Override
    public String name() {
      return "KEYSET";
    }

    @Override
    public Type type() {
      return Bags.of("key", ScalarType.STRING);
    }

    @Override
    public Usage argumentUsage(int argument, Usage result) {
      return Usage.KEY_SET;
    }

    @Override
    public Vector apply(Batch arguments) {
      if (arguments.column(0) instanceof EntryVector maps) {
        return maps.entries().withElements(TupleVector.of(maps.keys()));
      }
      VectorBuilder bags = new VectorBuilder(arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        Object map = arguments.column(0).get(row);
        if (map == null) {
          bags.appendNull();
          continue;
        }
        VectorBuilder elements = bags.beginBag();
        for (Object key : Vectors.expect(Map.class, map).keySet()) {
          elements.beginTuple(1)[0].append(key);
          elements.endTuple();
        }
        bags.endBag();
      }
      return bags.build();
    }
  }
}
