package dev.squab.engine;

import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import dev.squab.internal.tez.Failure;
import dev.squab.internal.tez.StageProcessor;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.dag.api.client.VertexStatus;

/** Follows a running DAG to its end, and says what that was in the user's terms. */
final class DagWatcher {
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(200);

  private final RunningDag dag;
  private final Outline outline;
  private final Progress.Stage[] stages;

  DagWatcher(RunningDag dag, Outline outline) {
    this.dag = dag;
    this.outline = outline;
    this.stages = new Progress.Stage[outline.stages().size()];
    Arrays.fill(stages, new Progress.Stage(0, 0, 0, 0, 0));
  }

  /** Returns if the DAG succeeds. In any case no task is running any more. */
  void await(Consumer<Progress> listener, BooleanSupplier cancelled) throws IOException {
    boolean interrupted = false;
    RuntimeException fault = null;
    DAGStatus status = null;
    for (boolean killed = false; status == null || !status.isCompleted(); ) {
      if (!killed && (interrupted || fault != null || cancelled.getAsBoolean())) {
        dag.kill();
        killed = true;
      }
      try {
        status = dag.await(PROGRESS_INTERVAL);
      } catch (InterruptedException e) {
        interrupted = true;
        continue;
      }
      if (!killed && !status.isCompleted()) {
        try {
          listener.accept(progress(status));
        } catch (RuntimeException e) {
          fault = e;
        }
      }
    }
    if (fault != null) {
      throw fault;
    } else if (interrupted || cancelled.getAsBoolean()) {
      throw new Cancelled(interrupted);
    } else if (status.getState() != DAGStatus.State.SUCCEEDED) {
      throw failure(status);
    }
  }

  /**
   * The job was stopped on request. The interrupt is restored after cleaning up, which it would
   * break.
   */
  static final class Cancelled extends IOException {
    private static final long serialVersionUID = 1L;

    final boolean byInterrupt;

    Cancelled(boolean byInterrupt) {
      super("the job was cancelled");
      this.byInterrupt = byInterrupt;
    }
  }

  private Progress progress(DAGStatus status) {
    for (Outline.Stage stage : outline.stages()) {
      org.apache.tez.dag.api.client.Progress tasks = status.getVertexProgress().get(stage.name());
      boolean changed =
          tasks != null
              && (tasks.getRunningTaskCount() > 0
                  || tasks.getSucceededTaskCount() != stages[stage.index()].finishedTasks());
      if (changed) {
        stages[stage.index()] = measure(dag.vertex(stage.name()));
      }
    }
    return new Progress(List.of(stages));
  }

  private static Progress.Stage measure(VertexStatus vertex) {
    org.apache.tez.dag.api.client.Progress tasks = vertex.getProgress();
    double thousandths = counter(vertex, StageProcessor.PROGRESS_COUNTER);
    return new Progress.Stage(
        tasks.getTotalTaskCount(),
        tasks.getRunningTaskCount(),
        tasks.getSucceededTaskCount(),
        Math.min(1, thousandths / 1000 / Math.max(1, tasks.getTotalTaskCount())),
        counter(vertex, StageProcessor.ROWS_COUNTER));
  }

  private static long counter(VertexStatus vertex, String name) {
    return vertex.getVertexCounters() == null
        ? 0
        : vertex.getVertexCounters().findCounter(StageProcessor.COUNTER_GROUP, name).getValue();
  }

  private static SquabException failure(DAGStatus status) {
    String diagnostics = String.join("\n", status.getDiagnostics());
    ClusterException cause = new ClusterException(diagnostics, null);
    return Failure.find(diagnostics)
        .map(failure -> new SquabException(failure.origin(), failure.problem(), cause))
        .orElseGet(
            () -> {
              String outcome =
                  status.getState() == DAGStatus.State.KILLED
                      ? "the job was killed: "
                      : "the job failed: ";
              return new SquabException(
                  outcome + diagnostics.lines().limit(3).collect(Collectors.joining("\n")), cause);
            });
  }
}
