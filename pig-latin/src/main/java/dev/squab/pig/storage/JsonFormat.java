package dev.squab.pig.storage;

import dev.squab.format.FileOutput;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.pig.ResourceSchema;

/** JsonLoader and JsonStorage, for schemas that are spelled out in full. */
final class JsonFormat {
  private JsonFormat() {}

  static Optional<Source> source(Load load) {
    Schema columns = PigTypes.schema(load.operator().getDeterminedSchema());
    // The loader has a way of its own with dates.
    if (!all(columns, field -> field.type() != ScalarType.DATETIME)) {
      return Optional.empty();
    }
    return Optional.of(
        new TextSource(load.location(), TextFormat.json(columns), columns, FileTag.NONE));
  }

  static Optional<Sink> sink(Store store) throws IOException {
    ResourceSchema described = store.schema();
    Schema columns = PigTypes.schema(store.operator().getSchema());
    if (described == null || !all(columns, field -> !field.name().startsWith("$"))) {
      return Optional.empty();
    }
    String codec = store.hadoopCodec(DefaultCodec.class.getName());
    FileOutput output = new FileOutput(store.location(), false);
    TextSink sink = new TextSink(output, TextStyle.json(columns), store.ragged(), codec);
    return Optional.of(new DescribedSink(sink, described, (byte) '\t'));
  }

  /** Whether every field, at any depth, is known and passes a test. */
  private static boolean all(Schema schema, Predicate<Field> test) {
    for (Field field : schema.fields()) {
      Type type = field.type() instanceof BagType bag ? bag.element() : field.type();
      if (!test.test(field)
          || (type instanceof TupleType tuple
              && (tuple.schema() == null || !all(tuple.schema(), test)))) {
        return false;
      }
    }
    return true;
  }
}
