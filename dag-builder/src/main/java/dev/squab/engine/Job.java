package dev.squab.engine;

import dev.squab.cluster.Attachments;
import dev.squab.cluster.Cluster;
import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import dev.squab.internal.dag.PhysicalPlanner;
import dev.squab.internal.dag.StagedPlan;
import dev.squab.internal.stage.Attempt;
import dev.squab.internal.tez.JobPayload;
import dev.squab.internal.tez.ReportFolder;
import dev.squab.io.Locations;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.optimizer.Optimizer;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import dev.squab.task.JobContext;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A plan, optimized and cut into the stages of one Tez DAG. */
public final class Job {
  private record Context(@Override Configuration configuration, @Override String runId)
      implements JobContext {}

  private final Plan plan;
  private final JobOptions options;
  private final Cluster cluster;
  private final Context context;
  private final StagedPlan stages;
  private final Outline outline;

  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final AtomicReference<@Nullable Thread> runner = new AtomicReference<>();
  private volatile boolean cancelled;

  private Job(Plan plan, JobOptions options, Cluster cluster) {
    Configuration configuration = new Configuration(options.configuration());
    configuration.setLong(
        Setting.TASK_MEMORY_BYTES.key(),
        Attempt.memoryBudget(configuration, cluster.taskHeapBytes()));
    if (Setting.TASKS_PER_STAGE.get(configuration) == 0) {
      configuration.setInt(Setting.TASKS_PER_STAGE.key(), cluster.slots());
    }
    this.plan = plan;
    this.options = options;
    this.cluster = cluster;
    this.context =
        new Context(
            configuration,
            Long.toHexString(new SplittableRandom().nextLong())
                + "-"
                + ProcessHandle.current().pid());
    Map<Node, List<Split>> listings = new HashMap<>();
    this.stages =
        PhysicalPlanner.plan(
            plan, scan -> listings.computeIfAbsent(scan, this::list), configuration);
    this.outline = stages.outline();
  }

  /**
   * Plans a job. It lists the inputs, but starts nothing and writes nothing.
   *
   * @throws SquabException if an input is missing or a setting is wrong
   */
  public static Job compile(Plan plan, JobOptions options, Cluster cluster) {
    return new Job(Optimizer.optimize(plan), options, cluster);
  }

  public Outline outline() {
    return outline;
  }

  /**
   * Runs the job once, and publishes all of its outputs or none. A failure is in the result.
   * Interrupting the thread cancels the job.
   */
  public JobResult run(Consumer<Progress> listener) {
    if (!runner.compareAndSet(null, Thread.currentThread())) {
      throw new IllegalStateException("a job runs only once");
    }
    long startMillis = System.currentTimeMillis();
    List<TaskReport> reports = new ArrayList<>();
    Outputs outputs = new Outputs();
    SquabException failure = null;
    boolean interrupted = false;

    try {
      outputs.begin(plan.stores(), context);
      if (!plan.stores().isEmpty()) {
        runDag(listener, reports);
      }
      if (options.strict()) {
        refuseWarnings(new JobResult(outline, reports, startMillis, startMillis, null).warnings());
      }
      outputs.seal();
      outputs.publish();
    } catch (SquabException e) {
      failure = e;
    } catch (IOException | ClusterException e) {
      interrupted = e instanceof DagWatcher.Cancelled stop && stop.byInterrupt;
      failure = new SquabException(String.valueOf(e.getMessage()), e);
    } finally {
      outputs.abort();
      ended.complete(true);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return new JobResult(
        outline, List.copyOf(reports), startMillis, System.currentTimeMillis(), failure);
  }

  /** From any thread: stops the job, and returns once its outputs are cleaned up. */
  public void cancel() {
    cancelled = true;
    Thread thread = runner.get();
    if (thread != null && !thread.equals(Thread.currentThread())) {
      ended.join();
    }
  }

  private void runDag(Consumer<Progress> listener, List<TaskReport> reports) throws IOException {
    if (cancelled) {
      throw new DagWatcher.Cancelled(false);
    }
    String reportFolder = cluster.sharedFolder() + "/reports-" + context.runId;
    JobPayload payload = JobPayload.of(context.runId, context.configuration, reportFolder);
    RunningDag dag = cluster.submit(stages.toDag(options.name(), payload), attachments());
    try {
      new DagWatcher(dag, outline).await(listener, () -> cancelled);
    } finally {
      reports.addAll(new ReportFolder(reportFolder, context.configuration).collect());
    }
  }

  private Attachments attachments() {
    Set<URI> accessed = new LinkedHashSet<>(options.attachments().accessed());
    for (Node node : plan.nodes()) {
      if (node.operation() instanceof Operation.Scan scan) {
        accessed.addAll(scan.source().accessed());
      } else if (node.operation() instanceof Operation.Store store) {
        accessed.addAll(store.sink().accessed());
      }
    }
    return new Attachments(
        options.attachments().jars(), options.attachments().files(), List.copyOf(accessed));
  }

  private List<Split> list(Node scan) {
    Source source = ((Operation.Scan) scan.operation()).source();
    try {
      return source.list(context);
    } catch (IOException e) {
      throw new SquabException(
          scan.origin(),
          "cannot load " + Locations.display(source.location()) + ": " + e.getMessage(),
          e);
    } catch (SquabException e) {
      throw e.at(scan.origin());
    }
  }

  private static void refuseWarnings(List<Warning> warnings) {
    if (!warnings.isEmpty()) {
      Warning first = warnings.get(0);
      String problem =
          "%s: %s (%d in all, such as %s); in strict mode that is an error"
              .formatted(
                  first.subject(),
                  first.problem(),
                  first.affected(),
                  String.join(", ", first.examples()));
      throw new SquabException(first.origin(), problem, null);
    }
  }
}
