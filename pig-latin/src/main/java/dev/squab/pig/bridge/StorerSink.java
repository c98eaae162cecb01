package dev.squab.pig.bridge;

import dev.squab.format.FileOutput;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.OverwritableStoreFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFuncInterface;
import org.jspecify.annotations.Nullable;

/**
 * An output of any StoreFunc. If the storer writes files into a new folder, they are written in a
 * hidden one, which appears together with the job's other outputs or not at all.
 *
 * @param schema what the storer is told of the rows, if Pig knows it
 * @param ragged whether each row arrives as one tuple, and not as columns
 * @param staged the folder that is made in hiding, or null if the storer is left to itself
 */
record StorerSink(
    UserClass storer,
    String location,
    @Nullable ResourceSchema schema,
    boolean ragged,
    @Nullable FileOutput staged,
    List<URI> accessed)
    implements Sink {

  /** The folder to make in hiding for a storer that has just configured the job, if any. */
  static Optional<FileOutput> stagingFor(StoreFuncInterface function, Job job) throws IOException {
    Path folder = FileOutputFormat.getOutputPath(job);
    if (folder == null) {
      return Optional.empty();
    }
    if (!overwrites(function) && folder.getFileSystem(job.getConfiguration()).exists(folder)) {
      // Either the storer adds to a folder that is there, or its own check will refuse it.
      return Optional.empty();
    }
    return Optional.of(new FileOutput(folder.toString(), overwrites(function)));
  }

  static boolean overwrites(StoreFuncInterface function) {
    return function instanceof OverwritableStoreFunc overwritable && overwritable.shouldOverwrite();
  }

  @Override
  public void check(JobContext context) throws IOException {
    if (staged != null) {
      staged.check(context);
      return;
    }
    Failures.run(
        failure(),
        () -> {
          StoreFuncInterface function = newStorer();
          Job job = locate(function, context);
          if (!overwrites(function)) {
            function.getOutputFormat().checkOutputSpecs(job);
          }
        });
  }

  @Override
  public Commit begin(JobContext context) throws IOException {
    return Failures.call(failure(), () -> new StorerCommit(this, context));
  }

  @Override
  public BatchWriter open(Part part, TaskContext context) throws IOException {
    CallSite site = new CallSite(storer, context);
    return Failures.call(failure(), () -> new StorerWriter(this, part, site, context));
  }

  /** How the message of any failure starts. */
  String failure() {
    return storer.name() + " cannot write " + location;
  }

  StoreFuncInterface newStorer() {
    StoreFuncInterface function = storer.instantiate(StoreFuncInterface.class);
    function.setStoreFuncUDFContextSignature(storer.signature());
    return function;
  }

  /** The storer learns the true location, and only its output format is sent to the hidden one. */
  Job locate(StoreFuncInterface function, JobContext context) throws IOException {
    Job job = HadoopJobs.newJob(context);
    function.setStoreLocation(location, job);
    if (staged != null) {
      job.getConfiguration().set(FileOutputFormat.OUTDIR, staged.stagedFolder(context).toString());
    }
    return job;
  }
}
