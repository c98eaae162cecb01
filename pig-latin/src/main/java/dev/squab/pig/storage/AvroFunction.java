package dev.squab.pig.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.format.FileInput;
import dev.squab.format.FileOutput;
import dev.squab.format.FileSplit;
import dev.squab.format.avro.AvroSink;
import dev.squab.format.avro.AvroSource;
import dev.squab.format.avro.AvroTypes;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.task.SquabException;
import dev.squab.type.Usage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for one of Pig's AvroStorage classes, which do not run on a current Avro. It tells the
 * parser the schema, and then makes the source or sink that does the work.
 */
abstract class AvroFunction extends ParserFacade {
  private static final String METADATA_PREFIX = "avro.meta.text.";

  private @Nullable Schema readerSchema;

  abstract AvroPigSchema dialect();

  /** The schema that the arguments give, if any. */
  abstract @Nullable Schema givenSchema(Configuration configuration) throws IOException;

  /** The schema as which to read the files, of which there is at least one. */
  abstract Schema chooseSchema(List<FileSplit> files, Configuration configuration)
      throws IOException;

  /** The schema as which to write rows, whose columns may be unknown. */
  abstract Schema writerSchema(dev.squab.type.@Nullable Schema columns, Configuration configuration)
      throws IOException;

  /** Whether rows of the given columns are written as the first one's values alone. */
  abstract boolean writesBare(dev.squab.type.Schema columns, Schema schema);

  @Override
  public @Nullable ResourceSchema getSchema(String location, Job job) throws IOException {
    try {
      return dialect().convert(readerSchema(location, job.getConfiguration()));
    } catch (SquabException | AvroRuntimeException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  Source source(
      String location, dev.squab.type.@Nullable Schema columns, Configuration configuration)
      throws IOException {
    // Without files there are no rows, whatever the schema.
    Schema schema =
        readerSchema == null && new FileInput(location).list(configuration).isEmpty()
            ? Schema.create(Schema.Type.NULL)
            : readerSchema(location, configuration);
    return new AvroSource(new FileInput(location), schema.toString(), columns, Usage.WHOLE);
  }

  final Source source(Load load) throws IOException {
    LogicalSchema known = load.operator().getDeterminedSchema();
    return source(
        load.location(),
        known == null ? load.untypedColumns() : PigTypes.schema(known),
        load.operator().getConfiguration());
  }

  final Sink sink(Store store) throws IOException {
    Configuration settings = store.configuration();
    LogicalSchema known = store.operator().getSchema();
    dev.squab.type.Schema columns = PigTypes.schema(known);
    Schema schema = writerSchema(known == null ? null : columns, settings);
    boolean bare = store.ragged() || writesBare(columns, schema);
    Schema row = AvroTypes.withoutNull(schema);
    if (!bare && row.getType() == Schema.Type.RECORD && row.getFields().size() != columns.size()) {
      throw new SquabException(
          "the Avro schema has %d fields, but the relation has %d"
              .formatted(row.getFields().size(), columns.size()));
    }
    return new AvroSink(
        new FileOutput(store.location(), false),
        schema.toString(),
        bare,
        Store.compresses(settings) ? settings.get("avro.output.codec", "deflate") : "null",
        settings.getInt("avro.mapred.deflate.level", 1),
        new HashMap<>(settings.getPropsWithPrefix(METADATA_PREFIX)));
  }

  /** The schema of the data at a location. */
  final Schema schemaOfFiles(String location, Configuration configuration) throws IOException {
    List<FileSplit> files = new FileInput(location).list(configuration);
    if (files.isEmpty()) {
      throw new SquabException(
          "the input " + location + " has no Avro file to take a schema from",
          new FileNotFoundException(location));
    }
    return chooseSchema(files, configuration);
  }

  static dev.squab.type.Schema required(dev.squab.type.@Nullable Schema columns) {
    if (columns == null) {
      throw new SquabException("AvroStorage needs a schema: name the fields, or give it one");
    }
    return columns;
  }

  /** The schema in a file of JSON. */
  static Schema readSchemaFile(String location, Configuration configuration) throws IOException {
    Path path = new Path(location);
    try (InputStream json = path.getFileSystem(configuration).open(path)) {
      return AvroTypes.parse(new String(json.readAllBytes(), UTF_8));
    }
  }

  private Schema readerSchema(String location, Configuration configuration) throws IOException {
    if (readerSchema == null) {
      Schema given = givenSchema(configuration);
      readerSchema = given == null ? schemaOfFiles(location, configuration) : given;
    }
    return readerSchema;
  }
}
