package dev.squab.pig.storage;

import dev.squab.format.FileOutput;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextHeaders;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.value.Bytes;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.newplan.logical.relational.LogicalSchema;

/** Piggybank's CSVExcelStorage. */
final class CsvExcelFormat {
  private CsvExcelFormat() {}

  /** By name, since a script may register a piggybank of its own. */
  static boolean is(PigStorage storage) {
    return storage.getClass().getName().equals("org.apache.pig.piggybank.storage.CSVExcelStorage");
  }

  static Source source(Load load, PigStorage storage) throws IOException {
    List<String> arguments = load.arguments();
    Optional<Bytes> header =
        has(arguments, "SKIP_INPUT_HEADER")
            ? TextHeaders.firstLine(load.location(), load.operator().getConfiguration())
            : Optional.empty();
    TextFormat format =
        TextFormat.lenientCsv(
            PigStorageFormat.separator(storage),
            has(arguments, "YES_MULTILINE"),
            header.orElse(null));
    return load.asStored(
        new TextSource(load.location(), format, load.untypedColumns(), FileTag.NONE));
  }

  /** Nested values and Windows' line ends have quirks there that only the class itself matches. */
  static Optional<Sink> sink(Store store, PigStorage storage) throws IOException {
    List<String> arguments = store.arguments();
    LogicalSchema known = store.operator().getSchema();
    Schema columns = known == null ? Schema.of() : PigTypes.schema(known);
    if (has(arguments, "WINDOWS")
        || !columns.fields().stream().allMatch(field -> field.type() instanceof ScalarType)) {
      return Optional.empty();
    }
    List<String> header =
        known != null && has(arguments, "WRITE_OUTPUT_HEADER")
            ? known.getFields().stream()
                .map(field -> field.alias == null ? "" : field.alias)
                .toList()
            : List.of();
    TextStyle style =
        TextStyle.csv(
            PigStorageFormat.separator(storage),
            header,
            has(arguments, "YES_MULTILINE"),
            has(arguments, "UNIX"));
    return Optional.of(
        new TextSink(
            new FileOutput(store.location(), false),
            style,
            store.ragged(),
            PigStorageFormat.codec(store)));
  }

  private static boolean has(List<String> arguments, String word) {
    return arguments.stream().anyMatch(word::equalsIgnoreCase);
  }
}
