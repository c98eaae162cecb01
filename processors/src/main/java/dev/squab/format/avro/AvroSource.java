package dev.squab.format.avro;

import dev.squab.format.FileInput;
import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.file.DataFileConstants;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows from Avro files, each of which may have its own version of the schema. {@link AvroTypes}
 * says what the values become.
 *
 * @param readerSchema the Avro schema, in JSON, as which every file is read
 * @param columns as in {@link RowShape}
 */
public record AvroSource(
    FileInput input, String readerSchema, @Nullable Schema columns, Usage usage) implements Source {
  private static final int TYPICAL_EXPANSION = 4;

  public AvroSource(String location, org.apache.avro.Schema readerSchema) {
    this(
        new FileInput(location),
        readerSchema.toString(),
        AvroTypes.columnsOf(readerSchema),
        Usage.WHOLE);
  }

  /** The schema with which a file was written. */
  public static org.apache.avro.Schema schemaOf(FileSplit file, Configuration configuration)
      throws IOException {
    try (Container container = new Container(file, configuration)) {
      try {
        return AvroTypes.parse(container.schema());
      } catch (RuntimeException e) {
        throw container.blame(e);
      }
    }
  }

  @Override
  public String location() {
    return input.location();
  }

  @Override
  public Schema schema() {
    return new RowShape(columns).schema();
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    List<FileSplit> files = input.list(context.configuration());
    int expansion = files.isEmpty() ? 1 : expansion(files.get(0), context.configuration());
    List<Split> splits = new ArrayList<>();
    for (FileSplit file : files) {
      splits.add(file.packed(true, expansion));
    }
    return splits;
  }

  @Override
  public Source narrow(Usage used) {
    return new AvroSource(input, readerSchema, columns, used);
  }

  @Override
  public List<URI> accessed() {
    return input.places();
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    Container container = new Container((FileSplit) split, context.configuration());
    RowShape shape = new RowShape(columns);
    try {
      Decoders decoders = context.shared(Decoders.class, Decoders::new);
      ItemDecoder decoder = decoders.get(container.schema(), readerSchema, shape.ofRow(usage));
      return new AvroReader(container, decoder, shape, context.batchRows());
    } catch (RuntimeException e) {
      IOUtils.closeStream(container);
      throw container.blame(e);
    }
  }

  private static int expansion(FileSplit sample, Configuration configuration) throws IOException {
    try (Container container = new Container(sample, configuration)) {
      return container.codecName().equals(DataFileConstants.NULL_CODEC) ? 1 : TYPICAL_EXPANSION;
    } catch (SquabException e) {
      // The task that reads the file says what is wrong with it.
      return 1;
    }
  }

  /** A task's many files mostly share one schema, which need be parsed and resolved only once. */
  private static final class Decoders {
    private final Map<List<Object>, ItemDecoder> known = new HashMap<>();

    ItemDecoder get(String written, String wanted, Usage usage) {
      return known.computeIfAbsent(
          List.of(written, wanted, usage),
          key -> Resolver.rows(AvroTypes.parse(written), AvroTypes.parse(wanted), usage));
    }
  }
}
