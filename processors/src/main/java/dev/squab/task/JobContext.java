package dev.squab.task;

import org.apache.hadoop.conf.Configuration;

/** What the client and the tasks of one job both know. */
public interface JobContext {
  /** The job's settings. A task has a copy of its own. */
  Configuration configuration();

  /** Unique to this run of the job, and fit for use in a file name. */
  String runId();
}
