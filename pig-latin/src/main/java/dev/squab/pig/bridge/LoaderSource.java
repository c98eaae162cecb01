package dev.squab.pig.bridge;

import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.LoadFunc;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * The rows of any LoadFunc.
 *
 * @param fielded whether each field is a column; if not, the row is one tuple of any width
 * @param usage the parts of a row that the plan reads
 */
record LoaderSource(
    UserClass loader,
    String location,
    Schema schema,
    boolean fielded,
    Usage usage,
    List<URI> accessed)
    implements Source {
  /** A loader at work in a task. */
  record Session(LoadFunc function, TaskAttemptContext attempt) {}

  @Override
  public Source narrow(Usage narrower) {
    return new LoaderSource(loader, location, schema, fielded, narrower, accessed);
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    // The loader works on a copy, so that its notes cannot reach a later job.
    UDFContext client = UDFContext.getUDFContext();
    UDFContext copy = client.clone();
    copy.addJobConf(context.configuration());
    copy.deserialize();
    UDFContext.setUdfContext(copy);
    try {
      return Failures.call(
          loader.name() + " cannot read " + location, () -> splits(client, context));
    } finally {
      UDFContext.setUdfContext(client);
    }
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    CallSite site = new CallSite(loader, context);
    LoaderSplit own = (LoaderSplit) split;
    String what = loader.name() + " failed reading " + split.name();
    // As in Pig, one instance reads all of a task's splits.
    Session session =
        site.task()
            .keptBy(
                this,
                Session.class,
                () -> Failures.callOnce(what, () -> start(own.projection(), context)));
    return Failures.call(what, () -> new LoaderReader(this, session, own, site, context));
  }

  Job locate(LoadFunc function, Job job) throws IOException {
    job.getConfiguration().set("pig.loader.signature", loader.signature());
    function.setLocation(location, job);
    return job;
  }

  private List<Split> splits(UDFContext client, JobContext context)
      throws IOException, InterruptedException, NoSuchMethodException {
    Optional<List<Integer>> fields = Projection.offer(this, newLoader(), context);
    LoadFunc function = newLoader();
    Job job = locate(function, HadoopJobs.newJob(context));
    InputFormat<?, ?> format = function.getInputFormat();
    List<InputSplit> found = new ArrayList<>(format.getSplits(job));
    // A local file system lists a folder in no order, and part files have one.
    found.sort(
        Comparator.comparing(
            split -> split instanceof FileSplit file ? file.getPath().toString() : ""));
    Projection projection =
        fields.map(used -> Projection.of(used, client, UDFContext.getUDFContext())).orElse(null);
    List<Split> splits = new ArrayList<>();
    for (InputSplit split : found) {
      splits.add(
          LoaderSplit.of(split, splits.size(), location, projection, job.getConfiguration()));
    }
    return splits;
  }

  private LoadFunc newLoader() {
    LoadFunc function = loader.instantiate(LoadFunc.class);
    function.setUDFContextSignature(loader.signature());
    return function;
  }

  private Session start(@Nullable Projection projection, TaskContext context) throws IOException {
    if (projection != null) {
      projection.restore();
    }
    LoadFunc function = newLoader();
    Job job = locate(function, HadoopJobs.newJob(context));
    return new Session(function, HadoopJobs.attemptContext(job, HadoopJobs.attemptOf(context)));
  }
}
