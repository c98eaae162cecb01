package dev.squab.pig.bridge;

import dev.squab.format.RowShape;
import dev.squab.io.BatchWriter;
import dev.squab.io.Sink;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.pig.ErrorHandler;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Writes one task attempt's rows through a StoreFunc. */
final class StorerWriter implements BatchWriter {
  private final StorerSink sink;
  private final CallSite site;
  private final StoreFuncInterface function;
  private final TaskAttemptContext attempt;
  private final OutputCommitter committer;
  private final RecordWriter<?, ?> records;
  private final @Nullable ErrorHandler errors;
  private boolean finished;
  private boolean committed;
  private long bytes;

  StorerWriter(StorerSink sink, Sink.Part part, CallSite site, TaskContext context)
      throws IOException, InterruptedException {
    this.sink = sink;
    this.site = site;
    function = sink.newStorer();
    attempt =
        HadoopJobs.attemptContext(
            sink.locate(function, context), HadoopJobs.attemptOf(part, context));
    OutputFormat<?, ?> format = function.getOutputFormat();
    committer = format.getOutputCommitter(attempt);
    committer.setupTask(attempt);
    records = format.getRecordWriter(attempt);
    function.prepareToWrite(records);
    errors = Failures.handlerOf(function, context.configuration());
  }

  @Override
  public void accept(Batch batch) throws IOException {
    site.enter();
    TupleVector rows = RowShape.rows(batch, sink.ragged());
    for (int row = 0; row < batch.size(); row++) {
      try {
        put(RowFunction.argumentsOf(rows, row));
      } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
        String shown =
            SquabException.quote(CallSite.abridge(RowFunction.argumentsOf(rows, row), 0));
        throw Failures.of(
            "%s failed writing %s to %s".formatted(sink.storer().name(), shown, sink.location()),
            e);
      }
    }
  }

  @Override
  public void finish() throws IOException {
    finished = true;
    Failures.run(sink.failure(), () -> records.close(attempt));
    if (committer instanceof FileOutputCommitter files && files.getWorkPath() != null) {
      FileSystem system = files.getWorkPath().getFileSystem(attempt.getConfiguration());
      bytes =
          system.exists(files.getWorkPath())
              ? system.getContentSummary(files.getWorkPath()).getLength()
              : 0;
    }
  }

  @Override
  public void commit() throws IOException {
    if (committer.needsTaskCommit(attempt)) {
      Failures.run(sink.failure(), () -> committer.commitTask(attempt));
    }
    committed = true;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public void close() throws IOException {
    if (committed) {
      return;
    }
    try (Closeable last = () -> committer.abortTask(attempt)) {
      if (!finished) {
        Failures.run(sink.failure(), () -> records.close(attempt));
      }
    }
  }

  private void put(Tuple row) throws IOException {
    if (errors == null) {
      function.putNext(row);
      return;
    }
    try {
      function.putNext(row);
      errors.onSuccess(sink.storer().signature());
    } catch (IOException | RuntimeException e) {
      errors.onError(sink.storer().signature(), e);
    }
  }
}
