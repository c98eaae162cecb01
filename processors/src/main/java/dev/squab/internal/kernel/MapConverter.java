package dev.squab.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.builtin.Texts;
import dev.squab.internal.evaluate.Parts;
import dev.squab.internal.record.Lanes;
import dev.squab.task.TaskContext;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.MapOrder;
import dev.squab.vector.MapVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Casts vectors to a map type. When only some keys are looked up, it finds those and builds no map.
 */
final class MapConverter extends NestedConverter {
  private final boolean untypedValues;
  private final @Nullable Converter allValues;
  private final List<String> keys;
  private final byte[][] encodedKeys;
  private final boolean mayBePlain;
  private final List<Converter> keyValues = new ArrayList<>();

  MapConverter(MapType target, Usage usage, String subject, TaskContext context) {
    super(target, "map", subject, context);
    untypedValues = target.value() == ScalarType.UNTYPED;
    allValues = usage.whole() ? Converter.of(target.value(), Usage.WHOLE, subject, context) : null;
    keys = List.copyOf(usage.keys().keySet());
    mayBePlain = target.value() instanceof ScalarType && keys.stream().allMatch(PlainMaps::allows);
    encodedKeys = keys.stream().map(key -> key.getBytes(UTF_8)).toArray(byte[][]::new);
    usage
        .keys()
        .forEach(
            (key, used) ->
                keyValues.add(Converter.of(target.value(), used, subject + "#" + key, context)));
  }

  @Override
  Vector fromText(BytesVector texts) {
    NestedText scanner = new NestedText(texts.data());
    return allValues == null ? findKeys(scanner, texts) : parseAll(scanner, texts, allValues);
  }

  @Override
  Vector fromValues(Vector maps) {
    if (allValues == null) {
      Vector[] values = new Vector[keys.size()];
      Arrays.setAll(values, key -> keyValues.get(key).convert(Parts.mapValue(maps, keys.get(key))));
      return new MapVector(maps.size(), keys, values, maps.nulls());
    }
    if (untypedValues) {
      return maps instanceof EntryVector ? maps : checked(maps);
    }
    BagVector entries = maps instanceof EntryVector whole ? whole.entries() : entriesOf(maps);
    return cast(entries, allValues, MapOrder.LISTED);
  }

  private static Vector checked(Vector maps) {
    for (int row = 0; row < maps.size(); row++) {
      mapAt(maps, row);
    }
    return maps;
  }

  private static BagVector entriesOf(Vector maps) {
    VectorBuilder bags = new VectorBuilder(maps.size());
    for (int row = 0; row < maps.size(); row++) {
      Map<?, ?> map = mapAt(maps, row);
      if (map == null) {
        bags.appendNull();
        continue;
      }
      VectorBuilder entries = bags.beginBag();
      map.forEach((key, value) -> entries.append(Tuple.of(key, value)));
      bags.endBag();
    }
    return Vectors.asBags(bags.build());
  }

  private static @Nullable Map<?, ?> mapAt(Vector maps, int row) {
    Object value = maps.get(row);
    return value == null ? null : Vectors.expect(Map.class, value);
  }

  private static Vector cast(BagVector entries, Converter converter, MapOrder order) {
    TupleVector pairs = Vectors.asTuples(entries.elements());
    Vector keys = Texts.validUtf8(Vectors.asBytes(pairs.field(0)));
    Vector values = converter.convert(pairs.field(1));
    return new EntryVector(entries.withElements(TupleVector.of(keys, values)), order);
  }

  private Vector parseAll(NestedText scanner, BytesVector texts, Converter converter) {
    VectorBuilder bags = new VectorBuilder(texts.size(), texts.data());
    for (int row = 0; row < texts.size(); row++) {
      if (scan(scanner, texts, row)) {
        scanner.appendEntries(bags.beginBag());
        bags.endBag();
      } else {
        bags.appendNull();
      }
    }
    return cast(Vectors.asBags(bags.build()), converter, MapOrder.HASHED);
  }

  private Vector findKeys(NestedText scanner, BytesVector texts) {
    VectorBuilder[] found = new VectorBuilder[keys.size()];
    Arrays.setAll(found, key -> new VectorBuilder(texts.size(), texts.data()));
    boolean[] nulls = new boolean[texts.size()];
    for (int row = 0; row < nulls.length; row++) {
      if (mayBePlain && !texts.isNull(row) && findPlainKeys(texts, row, found)) {
        continue;
      }
      nulls[row] = !scan(scanner, texts, row);
      for (int key = 0; key < found.length; key++) {
        // Of a repeated key, the last counts.
        int part = nulls[row] ? -1 : scanner.parts() - 2;
        while (part >= 0 && !scanner.partEquals(part, encodedKeys[key])) {
          part -= 2;
        }
        if (part < 0) {
          found[key].appendNull();
        } else {
          scanner.appendMapValue(part + 1, found[key]);
        }
      }
    }
    Vector[] values = new Vector[found.length];
    Arrays.setAll(values, key -> keyValues.get(key).convert(found[key].build()));
    return new MapVector(nulls.length, keys, values, nulls);
  }

  private boolean findPlainKeys(BytesVector texts, int row, VectorBuilder[] found) {
    byte[] data = texts.data();
    int open = texts.starts()[row];
    int close = PlainMaps.close(data, open, open + texts.lengths()[row]);
    for (int key = 0; close != PlainMaps.NONE && key < found.length; key++) {
      int start = PlainMaps.value(data, open, close, encodedKeys[key]);
      int end = start == PlainMaps.NONE ? start : Lanes.indexOf(data, start, close, ',');
      if (start == end) {
        found[key].appendNull();
      } else {
        found[key].appendBytes(ScalarType.UNTYPED, data, start, end - start);
      }
    }
    return close != PlainMaps.NONE;
  }
}
