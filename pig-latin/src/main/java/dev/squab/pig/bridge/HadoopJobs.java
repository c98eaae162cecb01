package dev.squab.pig.bridge;

import dev.squab.io.Sink;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MRConfiguration;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/** The make-believe MapReduce jobs and tasks that loaders and storers are configured through. */
final class HadoopJobs {
  private HadoopJobs() {}

  static JobID idOf(JobContext context) {
    return idOf(context, 0);
  }

  /** An id that no attempt of any stage shares. */
  static TaskAttemptID attemptOf(TaskContext context) {
    return attempt(idOf(context, context.stageIndex()), TaskType.MAP, context.taskIndex(), context);
  }

  /** An id after which Hadoop's output formats name the part's files. */
  static TaskAttemptID attemptOf(Sink.Part part, TaskContext context) {
    TaskType type = part.shuffled() ? TaskType.REDUCE : TaskType.MAP;
    return attempt(idOf(context), type, part.number(), context);
  }

  /** Writes an attempt's ids where MapReduce has them. */
  static void identify(Configuration configuration, TaskAttemptID attempt) {
    configuration.set(MRJobConfig.ID, attempt.getJobID().toString());
    configuration.set(MRJobConfig.TASK_ID, attempt.getTaskID().toString());
    configuration.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.toString());
    configuration.set(MRConfiguration.TASK_ID, attempt.toString());
    configuration.setInt(MRJobConfig.TASK_PARTITION, attempt.getTaskID().getId());
    configuration.setBoolean(MRJobConfig.TASK_ISMAP, attempt.getTaskType() == TaskType.MAP);
  }

  /** A job with its own copy of the configuration, for one loader or storer to write in. */
  static Job newJob(JobContext context) throws IOException {
    Job job = Job.getInstance(context.configuration());
    job.setJobID(idOf(context));
    return job;
  }

  /** An attempt at a job's task, whose counters are the running task's. */
  static TaskAttemptContext attemptContext(Job job, TaskAttemptID attempt) {
    Configuration configuration = new org.apache.hadoop.mapred.JobConf(job.getConfiguration());
    identify(configuration, attempt);
    return new TaskAttemptContextImpl(configuration, attempt, PigStatusReporter.getInstance());
  }

  /** The file systems that a location names: none if it is in a database or the like. */
  static List<URI> fileSystemsOf(String location, Configuration configuration) {
    List<URI> found = new ArrayList<>();
    for (String path : LoadFunc.getPathStrings(location)) {
      try {
        found.add(new Path(path).getFileSystem(configuration).getUri());
      } catch (IOException | IllegalArgumentException e) {
        // Only the function knows what the location means, and it fetches its own tokens.
      }
    }
    return found;
  }

  private static JobID idOf(JobContext context, int number) {
    return new JobID(Integer.toUnsignedString(context.runId().hashCode()), number);
  }

  private static TaskAttemptID attempt(JobID job, TaskType type, int task, TaskContext context) {
    return new TaskAttemptID(job.getJtIdentifier(), job.getId(), type, task, context.attempt());
  }
}
