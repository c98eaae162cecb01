package dev.squab.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.internal.evaluate.Parts;
import dev.squab.internal.record.Lanes;
import dev.squab.task.TaskContext;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.vector.BytesVector;
import dev.squab.vector.MapVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    Entries entries = new Entries(maps.size(), new VectorBuilder(maps.size()));
    for (int row = 0; row < maps.size(); row++) {
      Object value = maps.get(row);
      if (value != null) {
        Map<?, ?> map = Vectors.expect(Map.class, value);
        if (!untypedValues) {
          entries.begin(row, new LinkedHashMap<>());
          map.forEach((key, part) -> entries.add(key).append(part));
        }
      }
    }
    return untypedValues ? maps : entries.build(allValues);
  }

  private Vector parseAll(NestedText scanner, BytesVector texts, Converter converter) {
    Entries entries = new Entries(texts.size(), new VectorBuilder(texts.size(), texts.data()));
    for (int row = 0; row < texts.size(); row++) {
      if (scan(scanner, texts, row)) {
        entries.begin(row, new HashMap<>());
        for (int part = 0; part < scanner.parts(); part += 2) {
          scanner.appendMapValue(part + 1, entries.add(scanner.string(part)));
        }
      }
    }
    return entries.build(converter);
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

  /** The entries of a column of maps, whose values are cast together. */
  private static final class Entries {
    private final @Nullable Object[] maps;
    private final VectorBuilder values;
    private final List<Map<Object, @Nullable Object>> owners = new ArrayList<>();
    private final List<Object> keys = new ArrayList<>();
    private Map<Object, @Nullable Object> current = new HashMap<>();

    Entries(int size, VectorBuilder values) {
      this.maps = new Object[size];
      this.values = values;
    }

    void begin(int row, Map<Object, @Nullable Object> map) {
      maps[row] = map;
      current = map;
    }

    /** Returns the builder to which the key's value goes. */
    VectorBuilder add(Object key) {
      owners.add(current);
      keys.add(key);
      return values;
    }

    Vector build(Converter converter) {
      Vector cast = converter.convert(values.build());
      for (int entry = 0; entry < keys.size(); entry++) {
        owners.get(entry).put(keys.get(entry), cast.get(entry));
      }
      return new ObjectVector(maps.length, maps);
    }
  }
}
