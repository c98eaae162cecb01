package dev.squab.pig.bridge;

import dev.squab.io.BatchReader;
import dev.squab.task.TaskContext;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.pig.ErrorHandler;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Reads one split through a LoadFunc. */
final class LoaderReader implements BatchReader {
  private static final long BATCH_BYTES = 4 << 20;

  /** One row in this many is weighed, unless they are large. */
  private static final int SAMPLING = 16;

  private final LoaderSource source;
  private final LoadFunc function;
  private final RecordReader<?, ?> records;
  private final CallSite site;
  private final String file;
  private final int batchRows;
  private final @Nullable ErrorHandler errors;

  /** For each column, its field in the loader's tuples, or -1 if nothing reads it. */
  private final int[] fields;

  private final Usage[] usages;
  private long rowsRead;
  private boolean ended;

  LoaderReader(
      LoaderSource source,
      LoaderSource.Session session,
      LoaderSplit split,
      CallSite site,
      TaskContext context)
      throws IOException, InterruptedException {
    this.source = source;
    this.function = session.function();
    this.site = site;
    this.file = split.name();
    this.batchRows = context.batchRows();
    this.errors = Failures.handlerOf(function, context.configuration());
    this.fields = new int[source.schema().size()];
    this.usages = new Usage[fields.length];
    List<Integer> given = split.projection() == null ? null : split.projection().fields();
    for (int i = 0; i < fields.length; i++) {
      fields[i] = source.usage().field(i) == null ? -1 : given == null ? i : given.indexOf(i);
      usages[i] = Objects.requireNonNullElse(source.usage().field(i), Usage.OUTLINE);
    }
    PigSplit wrapper = split.decode(session.attempt().getConfiguration());
    records =
        function.getInputFormat().createRecordReader(wrapper.getWrappedSplit(), session.attempt());
    records.initialize(wrapper.getWrappedSplit(), session.attempt());
    function.prepareToRead(records, wrapper);
  }

  @Override
  public @Nullable Batch next() throws IOException {
    site.enter();
    VectorBuilder[] builders = new VectorBuilder[fields.length];
    for (int i = 0; i < builders.length; i++) {
      builders[i] = new VectorBuilder(batchRows);
    }
    int rows;
    try {
      rows = fill(builders);
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      throw Failures.of(
          "%s failed reading %s, after %d rows".formatted(source.loader().name(), file, rowsRead),
          e);
    }
    Vector[] columns = new Vector[builders.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = fields[i] < 0 ? new NullVector(rows) : builders[i].build();
    }
    return rows == 0 ? null : new Batch(rows, columns);
  }

  @Override
  public double progress() {
    try {
      return records.getProgress();
    } catch (IOException | RuntimeException e) {
      return 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 0;
    }
  }

  @Override
  public void close() throws IOException {
    records.close();
  }

  private int fill(VectorBuilder[] builders) throws IOException {
    int rows = 0;
    long bytes = 0;
    long rowBytes = 0;
    while (!ended && rows < batchRows && bytes < BATCH_BYTES) {
      Tuple tuple = nextTuple();
      if (tuple == null) {
        ended = true;
        break;
      }
      if (rows % SAMPLING == 0 || rowBytes * SAMPLING > BATCH_BYTES) {
        rowBytes = tuple.getMemorySize();
      }
      append(tuple, builders);
      bytes += rowBytes;
      rows++;
      rowsRead++;
    }
    return rows;
  }

  private @Nullable Tuple nextTuple() throws IOException {
    if (errors == null) {
      return function.getNext();
    }
    while (true) {
      try {
        Tuple tuple = function.getNext();
        errors.onSuccess(source.loader().signature());
        return tuple;
      } catch (IOException | RuntimeException e) {
        errors.onError(source.loader().signature(), e);
      }
    }
  }

  private void append(Tuple tuple, VectorBuilder[] builders) throws IOException {
    int width = tuple.size();
    if (source.fielded()) {
      for (int i = 0; i < fields.length; i++) {
        if (fields[i] >= 0) {
          PigValues.append(builders[i], fields[i] < width ? tuple.get(fields[i]) : null, usages[i]);
        }
      }
    } else {
      PigValues.append(builders[0], tuple, usages[0]);
    }
  }
}
