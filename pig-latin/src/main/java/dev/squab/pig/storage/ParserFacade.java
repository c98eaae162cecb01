package dev.squab.pig.storage;

import dev.squab.format.FileSplit;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.pig.bridge.PigValues;
import dev.squab.task.StandaloneContext;
import dev.squab.type.Schema;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.security.Credentials;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigTextInputFormat;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * What Pig's parser and ILLUSTRATE need of a loader and storer whose work, in a job, is done by a
 * source and a sink.
 */
@SuppressWarnings("rawtypes") // Pig's interfaces have them.
abstract class ParserFacade extends LoadFunc implements LoadMetadata, StoreFuncInterface {
  private @Nullable Source source;
  private @Nullable Configuration configuration;
  private @Nullable BatchReader reader;
  private @Nullable Batch batch;
  private int row;

  /** A source of the given columns or, without them, of one column of tuples. */
  abstract Source source(String location, @Nullable Schema columns, Configuration settings)
      throws IOException;

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
    configuration = job.getConfiguration();
    source = source(location, null, configuration);
  }

  /** Only its splits are used. */
  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new PigTextInputFormat();
  }

  @Override
  public void prepareToRead(RecordReader unused, PigSplit split) throws IOException {
    Configuration settings = Objects.requireNonNull(configuration);
    var range = (org.apache.hadoop.mapreduce.lib.input.FileSplit) split.getWrappedSplit();
    Path path = range.getPath();
    FileStatus file = path.getFileSystem(settings).getFileStatus(path);
    reader =
        Objects.requireNonNull(source)
            .open(
                FileSplit.of(file, List.of())
                    .range(range.getStart(), range.getStart() + range.getLength()),
                new StandaloneContext(settings, java.nio.file.Path.of(".")));
    batch = null;
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    if (batch == null || row == batch.size()) {
      batch = Objects.requireNonNull(reader).next();
      row = 0;
      if (batch == null) {
        reader.close();
        return null;
      }
    }
    return (Tuple) PigValues.toPig(batch.column(0), row++);
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {}

  @Override
  public String relToAbsPathForStoreLocation(String location, Path folder) throws IOException {
    return getAbsolutePath(location, folder);
  }

  @Override
  public OutputFormat<?, ?> getOutputFormat() {
    return new NullOutputFormat<>();
  }

  @Override
  public void setStoreLocation(String location, Job job) {}

  @Override
  public void checkSchema(ResourceSchema schema) {}

  @Override
  public void prepareToWrite(RecordWriter writer) {}

  @Override
  public void putNext(Tuple tuple) throws IOException {
    throw new IOException("AvroStorage can store only when STORE names it directly");
  }

  @Override
  public void setStoreFuncUDFContextSignature(String signature) {}

  @Override
  public void cleanupOnFailure(String location, Job job) {}

  @Override
  public void cleanupOnSuccess(String location, Job job) {}

  @Override
  public void addCredentials(Credentials credentials, Configuration settings) {}
}
