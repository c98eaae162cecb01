package dev.squab.cluster;

import java.time.Duration;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.dag.api.client.VertexStatus;

/** A submitted DAG. Methods throw {@link ClusterException} when the master is lost. */
public interface RunningDag {
  /** Returns the status as soon as the DAG ends, or else after {@code timeout}. */
  DAGStatus await(Duration timeout) throws InterruptedException;

  /** One vertex's progress and counters. */
  VertexStatus vertex(String name);

  /** Asks the master to kill the DAG; {@link #await} tells when it has. */
  void kill();
}
