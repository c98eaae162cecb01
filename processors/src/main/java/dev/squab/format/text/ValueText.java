package dev.squab.format.text;

import static java.util.stream.Collectors.joining;

import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Values as a text file shows them. */
final class ValueText {
  private ValueText() {}

  static BytesVector of(Vector values) {
    if (values instanceof BytesVector bytes) {
      return bytes;
    }
    VectorBuilder texts = new VectorBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      Object value = values.get(row);
      texts.append(value == null || value instanceof Bytes ? value : Bytes.of(text(value)));
    }
    return Vectors.asBytes(texts.build());
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return IntStream.range(0, tuple.size())
          .mapToObj(i -> text(tuple.get(i)))
          .collect(joining(",", "(", ")"));
    }
    if (value instanceof Bag bag) {
      return StreamSupport.stream(bag.spliterator(), false)
          .map(ValueText::text)
          .collect(joining(",", "{", "}"));
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> entry.getKey() + "#" + text(entry.getValue()))
          .collect(joining(",", "[", "]"));
    }
    return value == null ? "" : value.toString();
  }
}
