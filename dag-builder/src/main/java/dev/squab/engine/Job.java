package dev.squab.engine;

import dev.squab.cluster.Cluster;
import dev.squab.plan.Plan;
import dev.squab.task.SquabException;
import java.util.List;
import java.util.function.Consumer;

/** A plan, optimized and cut into the stages of one Tez DAG. */
public final class Job {
  private Job() {}

  /** Plans a job. It lists the inputs, but starts nothing and writes nothing. */
  public static Job compile(Plan plan, JobOptions options, Cluster cluster) {
    return new Job();
  }

  public Outline outline() {
    return new Outline(List.of(), List.of());
  }

  /** Runs the job once, and publishes all of its outputs or none. A failure is in the result. */
  public JobResult run(Consumer<Progress> listener) {
    return new JobResult(
        outline(), List.of(), 0, 0, new SquabException("the engine is not built yet"));
  }

  /** From any thread: stops the job, and returns once its outputs are cleaned up. */
  public void cancel() {}
}
