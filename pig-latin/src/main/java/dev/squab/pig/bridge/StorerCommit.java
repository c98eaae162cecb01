package dev.squab.pig.bridge;

import dev.squab.format.FileOutput;
import dev.squab.io.Commit;
import dev.squab.task.JobContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.FuncSpec;
import org.apache.pig.OverwritableStoreFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.StoreMetadata;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.impl.io.FileSpec;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** Makes the calls that a StoreFunc and its committer expect before and after a job. */
final class StorerCommit implements Commit {
  private final StorerSink sink;
  private final JobContext context;
  private final UDFContext udfContext = UDFContext.getUDFContext();
  private final StoreFuncInterface function;
  private final Job job;
  private final OutputCommitter committer;
  private final @Nullable Commit files;
  private boolean committed;

  StorerCommit(StorerSink sink, JobContext context) throws IOException, InterruptedException {
    this.sink = sink;
    this.context = context;
    this.function = sink.newStorer();
    this.job = sink.locate(function, context);
    TaskAttemptID setup =
        new TaskAttemptID(
            new org.apache.hadoop.mapreduce.TaskID(job.getJobID(), TaskType.MAP, 0), 0);
    this.committer =
        function.getOutputFormat().getOutputCommitter(HadoopJobs.attemptContext(job, setup));
    FileOutput staged = sink.staged();
    if (staged == null && StorerSink.overwrites(function)) {
      POStore store = new POStore(new org.apache.pig.impl.plan.OperatorKey("", 0));
      store.setSFile(new FileSpec(sink.location(), new FuncSpec(sink.storer().className())));
      ((OverwritableStoreFunc) function).cleanupOutput(store, job);
    }
    this.files = staged == null ? null : staged.begin(context);
    try {
      committer.setupJob(job);
    } catch (IOException | RuntimeException e) {
      if (files != null) {
        files.abort();
      }
      throw e;
    }
  }

  @Override
  public void seal() throws IOException {
    if (files != null) {
      commitJob();
      gatherSideFiles(Objects.requireNonNull(sink.staged()));
      files.seal();
    }
  }

  @Override
  public void publish() throws IOException {
    if (files == null) {
      commitJob();
    } else {
      files.publish();
    }
    if (function instanceof StoreMetadata metadata && sink.schema() != null) {
      Failures.run(
          sink.failure(), () -> metadata.storeSchema(sink.schema(), sink.location(), located()));
    }
  }

  @Override
  public void complete() throws IOException {
    if (files != null) {
      files.complete();
    }
    Failures.run(sink.failure(), () -> function.cleanupOnSuccess(sink.location(), located()));
  }

  @Override
  public void abort() throws IOException {
    // A job is cancelled from any thread.
    UDFContext.setUdfContext(udfContext);
    try (Closeable last = this::cleanUpAfterFailure) {
      if (!committed) {
        Failures.run(sink.failure(), () -> committer.abortJob(job, JobStatus.State.FAILED));
      }
    }
  }

  private void commitJob() throws IOException {
    Failures.run(sink.failure(), () -> committer.commitJob(job));
    committed = true;
  }

  /** By default cleanupOnFailure deletes its location, so it is never given one with other data. */
  private void cleanUpAfterFailure() throws IOException {
    String location = sink.location();
    FileOutput staged = sink.staged();
    if (files != null && staged != null) {
      files.abort();
      if (staged.overwrite() || isComplete(new Path(staged.location()))) {
        location = staged.stagedFolder(context).toString();
      }
    } else if (FileOutputFormat.getOutputPath(job) != null) {
      location =
          new Path(FileOutputFormat.getOutputPath(job), FileOutputCommitter.PENDING_DIR_NAME)
              .toString();
    }
    String ours = location;
    Failures.run(sink.failure(), () -> function.cleanupOnFailure(ours, located()));
  }

  /** Takes in the files that the storer wrote at the true location, past its output format. */
  private void gatherSideFiles(FileOutput staged) throws IOException {
    Path target = new Path(staged.location());
    FileSystem system = target.getFileSystem(context.configuration());
    if (staged.overwrite() || !system.exists(target) || isComplete(target)) {
      return;
    }
    org.apache.hadoop.fs.FileStatus[] children = system.listStatus(target);
    // A folder may hold another of the job's outputs, which has to stay where it is.
    if (Stream.of(children).allMatch(org.apache.hadoop.fs.FileStatus::isFile)) {
      for (org.apache.hadoop.fs.FileStatus child : children) {
        system.rename(
            child.getPath(), new Path(staged.stagedFolder(context), child.getPath().getName()));
      }
      system.delete(target, false);
    }
  }

  /** Whether another run has finished an output there meanwhile. */
  private boolean isComplete(Path folder) throws IOException {
    return folder
        .getFileSystem(context.configuration())
        .exists(new Path(folder, FileOutputCommitter.SUCCEEDED_FILE_NAME));
  }

  /** A job as the storer itself configures it, for calls that concern the true location. */
  private Job located() throws IOException {
    Job located = HadoopJobs.newJob(context);
    function.setStoreLocation(sink.location(), located);
    return located;
  }
}
