package dev.squab.pig.storage;

import dev.squab.format.FileOutput;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.Set;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.PigStorage;
import org.jspecify.annotations.Nullable;

/** PigStorage, its subclasses that leave reading or writing alone, and TextLoader. */
final class PigStorageFormat {
  private static final Set<String> READING =
      Set.of(
          "getNext",
          "readField",
          "getInputFormat",
          "prepareToRead",
          "setLocation",
          "getSchema",
          "setUDFContextSignature",
          "getPartitionKeys",
          "setPartitionFilter",
          "setPushdownPredicate");
  private static final Set<String> WRITING =
      Set.of(
          "putNext",
          "getOutputFormat",
          "prepareToWrite",
          "setStoreLocation",
          "checkSchema",
          "storeSchema",
          "storeStatistics",
          "cleanupOnFailure",
          "cleanupOnSuccess",
          "cleanupOutput",
          "shouldOverwrite",
          "getErrorHandler");

  private PigStorageFormat() {}

  /** A caster of its own is no hindrance, unless a {@code .pig_schema} makes the loader use it. */
  static boolean readsPlainly(Load load, PigStorage storage) {
    return !Peek.overrides(storage, PigStorage.class, READING)
        && (load.operator().getDeterminedSchema() == null
            || !Peek.overrides(storage, PigStorage.class, Set.of("getLoadCaster")));
  }

  static boolean writesPlainly(PigStorage storage) {
    return !Peek.overrides(storage, PigStorage.class, WRITING);
  }

  static Source lines(Load load) throws IOException {
    return new TextSource(load.location(), TextFormat.lines(), load.untypedColumns(), FileTag.NONE);
  }

  static Source source(Load load, PigStorage storage) throws IOException {
    FileTag tag =
        option(storage, "tagFile")
            ? FileTag.NAME
            : option(storage, "tagPath") ? FileTag.PATH : FileTag.NONE;
    TextFormat format = TextFormat.separated(separator(storage));
    return load.asStored(new TextSource(load.location(), format, load.untypedColumns(), tag));
  }

  static Sink sink(Store store, PigStorage storage) throws IOException {
    byte separator = separator(storage);
    TextSink sink =
        new TextSink(
            new FileOutput(store.location(), storage.shouldOverwrite()),
            TextStyle.separated(separator),
            store.ragged(),
            codec(store));
    ResourceSchema schema = option(storage, "isSchemaOn") ? store.schema() : null;
    return schema == null ? sink : new DescribedSink(sink, schema, separator);
  }

  static byte separator(PigStorage storage) {
    return Peek.field(storage, PigStorage.class, "fieldDel", Byte.class);
  }

  /** The codec that the script's settings name, or else the one that the folder's name shows. */
  static @Nullable String codec(Store store) {
    if ("true".equals(store.settings().getProperty("output.compression.enabled"))) {
      String codec = store.settings().getProperty("output.compression.codec");
      if (codec == null) {
        throw new SquabException("output.compression.enabled needs output.compression.codec");
      }
      return codec;
    }
    String folder = store.location().replaceFirst("/+$", "");
    if (folder.endsWith(".bz2") || folder.endsWith(".bz")) {
      return Store.BZIP2;
    }
    return folder.endsWith(".gz") ? Store.GZIP : null;
  }

  private static boolean option(PigStorage storage, String field) {
    return Peek.field(storage, PigStorage.class, field, Boolean.class);
  }
}
