package dev.squab.pig.engine;

import dev.squab.engine.JobResult;
import dev.squab.engine.Progress;

/** Follows one job, on the thread that runs it. */
public interface JobListener {
  JobListener NONE = new JobListener() {};

  default void progressed(Progress progress) {}

  /** Called once, whether the job succeeded, failed or was cancelled. */
  default void finished(JobResult result) {}
}
