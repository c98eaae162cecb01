package dev.squab.internal.inprocess;

import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import java.time.Duration;
import java.util.Set;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.dag.api.client.StatusGetOpts;
import org.apache.tez.dag.api.client.VertexStatus;
import org.apache.tez.dag.app.dag.DAG;

/** Reads the master's own state of a DAG. */
record InProcessDag(Master master, DAG dag, TaskThreads tasks) implements RunningDag {
  private static final long HEALTH_CHECK_MILLIS = 100;
  private static final Set<StatusGetOpts> COUNTERS = Set.of(StatusGetOpts.GET_COUNTERS);

  @Override
  public DAGStatus await(Duration timeout) throws InterruptedException {
    long start = System.nanoTime();
    while (!dag.isComplete()) {
      if (!master.isAlive()) {
        tasks.close();
        master.requireAlive();
      }
      long leftMillis = timeout.minusNanos(System.nanoTime() - start).toMillis();
      if (leftMillis <= 0) {
        break;
      }
      awaitChange(Math.min(leftMillis, HEALTH_CHECK_MILLIS));
    }
    DAGStatus status = dag.getDAGStatus(COUNTERS);
    if (status.isCompleted()) {
      // Killed tasks must have stopped writing before the caller cleans up after them.
      tasks.close();
    }
    return status;
  }

  @Override
  public VertexStatus vertex(String name) {
    VertexStatus status = dag.getVertexStatus(name, COUNTERS);
    if (status == null) {
      throw new IllegalArgumentException("No vertex is named " + name);
    }
    return status;
  }

  @Override
  public void kill() {
    try {
      if (!dag.isComplete()) {
        master.tryKillDAG(dag, "Killed by the client");
      }
    } catch (TezException e) {
      throw new ClusterException("Cannot kill the job: " + e.getMessage(), e);
    }
  }

  private void awaitChange(long millis) throws InterruptedException {
    try {
      dag.getDAGStatus(Set.of(), millis);
    } catch (TezException e) {
      if (e.getCause() instanceof InterruptedException interrupt) {
        throw interrupt;
      }
      throw new ClusterException("Cannot follow the job: " + e.getMessage(), e);
    }
  }
}
