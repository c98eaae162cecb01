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
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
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
  @Override
  public Source narrow(Usage narrower) {
    return new LoaderSource(loader, location, schema, fielded, narrower, accessed);
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    return Failures.call(
        loader.name() + " cannot read " + location,
        () -> {
          LoadFunc function = newLoader();
          Job job = locate(function, HadoopJobs.newJob(context));
          InputFormat<?, ?> format = function.getInputFormat();
          List<InputSplit> found = new ArrayList<>(format.getSplits(job));
          // A local file system lists a folder in no order, and part files have one.
          found.sort(
              Comparator.comparing(
                  split -> split instanceof FileSplit file ? file.getPath().toString() : ""));
          List<Split> splits = new ArrayList<>();
          for (InputSplit split : found) {
            splits.add(LoaderSplit.of(split, splits.size(), location, job.getConfiguration()));
          }
          return splits;
        });
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    CallSite site = new CallSite(loader, context);
    String what = loader.name() + " failed reading " + split.name();
    // As in Pig, one instance reads all of a task's splits.
    Session session =
        site.task()
            .keptBy(this, Session.class, () -> Failures.callOnce(what, () -> start(context)));
    return Failures.call(
        what, () -> new LoaderReader(this, session, (LoaderSplit) split, site, context));
  }

  /**
   * A loader at work in a task.
   *
   * @param fields for each field of the loader's tuples, its place in the schema; null if it is the
   *     same
   */
  record Session(LoadFunc function, TaskAttemptContext attempt, @Nullable List<Integer> fields) {}

  LoadFunc newLoader() {
    LoadFunc function = loader.instantiate(LoadFunc.class);
    function.setUDFContextSignature(loader.signature());
    return function;
  }

  Job locate(LoadFunc function, Job job) throws IOException {
    job.getConfiguration().set("pig.loader.signature", loader.signature());
    function.setLocation(location, job);
    return job;
  }

  private Session start(TaskContext context) throws IOException {
    List<Integer> fields = pushProjection(context);
    LoadFunc function = newLoader();
    Job job = locate(function, HadoopJobs.newJob(context));
    TaskAttemptContext attempt = HadoopJobs.attemptContext(job, HadoopJobs.attemptOf(context));
    return new Session(function, attempt, fields);
  }

  /**
   * Offers the loader to read fewer fields. It notes them in the task's UDFContext, as it would in
   * the client's, for the instance that reads.
   */
  private @Nullable List<Integer> pushProjection(TaskContext context) throws IOException {
    List<Integer> used =
        IntStream.range(0, schema.size()).filter(i -> usage.field(i) != null).boxed().toList();
    boolean enabled = context.configuration().getBoolean(Bridge.PUSH_PROJECTION, true);
    if (!fielded || !enabled || used.size() == schema.size() || used.isEmpty()) {
      return null;
    }
    LoadFunc function = newLoader();
    if (!(function instanceof LoadPushDown pushDown)) {
      return null;
    }
    Job job = HadoopJobs.newJob(context);
    if (function instanceof LoadMetadata metadata) {
      metadata.getSchema(location, job);
    }
    RequiredFieldList required = new RequiredFieldList();
    for (int index : used) {
      required.add(
          new RequiredField(schema.name(index), index, null, PigTypes.code(schema.type(index))));
    }
    LoadPushDown.RequiredFieldResponse response = pushDown.pushProjection(required);
    return response != null && response.getRequiredFieldResponse() ? used : null;
  }
}
