package dev.squab.pig.storage;

import dev.squab.format.FileSplit;
import dev.squab.format.avro.AvroSource;
import dev.squab.format.avro.AvroTypes;
import dev.squab.io.Source;
import dev.squab.task.SquabException;
import dev.squab.type.TupleType;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.json.simple.parser.JSONParser;
import org.json.simple.parser.ParseException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What {@code org.apache.pig.piggybank.storage.avro.AvroStorage} names in a script. Its arguments
 * are flags and pairs of a name and a value, or one JSON object of the same.
 */
public final class PiggybankAvroStorage extends AvroFunction {
  /** Named as the script has it, and so not among the loggers that the launcher silences. */
  private static final Logger LOG = LoggerFactory.getLogger("AvroStorage");

  private static final String IGNORE_BAD_FILES = "ignore_bad_files";
  private static final String MULTIPLE_SCHEMAS = "multiple_schemas";
  private static final Set<String> FLAGS =
      Set.of("no_schema_check", IGNORE_BAD_FILES, MULTIPLE_SCHEMAS);
  private static final String NAMES =
      "debug|index|data|same|schema|schema_file|schema_uri|nullable|field\\d+";

  private final Map<String, String> options = new HashMap<>();

  public PiggybankAvroStorage() {}

  public PiggybankAvroStorage(String[] arguments) throws ParseException {
    if (arguments.length == 1
        && arguments[0].strip().startsWith("{")
        && new JSONParser().parse(arguments[0]) instanceof Map<?, ?> json) {
      json.forEach((name, value) -> set(String.valueOf(name), String.valueOf(value)));
      return;
    }
    for (Deque<String> left = new ArrayDeque<>(List.of(arguments)); !left.isEmpty(); ) {
      String name = left.pop();
      set(name, FLAGS.contains(normal(name)) ? "true" : left.poll());
    }
  }

  @Override
  AvroPigSchema dialect() {
    return AvroPigSchema.PIGGYBANK;
  }

  @Override
  @Nullable Schema givenSchema(Configuration configuration) throws IOException {
    String json = options.get("schema");
    String file = options.get("schema_uri");
    if (json != null) {
      return AvroTypes.parse(json);
    }
    return file == null ? null : readSchemaFile(file, configuration);
  }

  /** That of the last file by name, or all the files' merged. */
  @Override
  Schema chooseSchema(List<FileSplit> files, Configuration configuration) throws IOException {
    Schema chosen = null;
    for (int i = 0; i < files.size(); i++) {
      FileSplit file = files.get(isOn(MULTIPLE_SCHEMAS) ? i : files.size() - 1 - i);
      try {
        Schema schema = AvroSource.schemaOf(file, configuration);
        chosen = chosen == null ? schema : AvroMerger.merge(chosen, schema, file.name());
      } catch (SquabException e) {
        if (!isOn(IGNORE_BAD_FILES)) {
          throw e;
        }
      }
      if (chosen != null && !isOn(MULTIPLE_SCHEMAS)) {
        break;
      }
    }
    if (chosen == null) {
      throw new SquabException(files.get(0).name() + " and the files beside it are not Avro");
    }
    return chosen;
  }

  /** An input that is not there yet has no schema: an earlier STORE may still make it. */
  @Override
  public @Nullable ResourceSchema getSchema(String location, Job job) throws IOException {
    try {
      return super.getSchema(location, job);
    } catch (IOException e) {
      if (e.getCause() instanceof SquabException fault
          && fault.getCause() instanceof FileNotFoundException) {
        LOG.warn("no fields are known, since {}", fault.problem());
        return null;
      }
      throw e;
    }
  }

  @Override
  Source source(
      String location, dev.squab.type.@Nullable Schema columns, Configuration configuration)
      throws IOException {
    Source source = super.source(location, columns, configuration);
    return isOn(IGNORE_BAD_FILES) ? new ForgivingSource(source) : source;
  }

  @Override
  Schema writerSchema(dev.squab.type.@Nullable Schema columns, Configuration configuration)
      throws IOException {
    String same = options.get("same");
    Schema given = same == null ? givenSchema(configuration) : schemaOfFiles(same, configuration);
    if (given != null) {
      return given;
    }
    String data = options.get("data");
    String file = options.get("schema_file");
    Schema definitions =
        data != null
            ? schemaOfFiles(data, configuration)
            : file != null ? readSchemaFile(file, configuration) : null;
    return new PiggybankLayout(!"false".equalsIgnoreCase(options.get("nullable")))
        .rows(required(columns), options, definitions);
  }

  @Override
  boolean writesBare(dev.squab.type.Schema columns, Schema schema) {
    return columns.size() == 1
        && (columns.type(0) instanceof TupleType
            || AvroTypes.withoutNull(schema).getType() != Schema.Type.RECORD);
  }

  private boolean isOn(String flag) {
    return Boolean.parseBoolean(options.get(flag));
  }

  private void set(String name, @Nullable String value) {
    if (!FLAGS.contains(normal(name)) && !normal(name).matches(NAMES)) {
      throw new SquabException("AvroStorage has no option " + SquabException.quote(name));
    }
    if (value == null) {
      throw new SquabException("AvroStorage's option " + name + " lacks a value");
    }
    options.put(normal(name), value.strip());
  }

  private static String normal(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
