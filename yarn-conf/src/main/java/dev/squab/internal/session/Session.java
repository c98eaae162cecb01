package dev.squab.internal.session;

import dev.squab.cluster.Attachments;
import dev.squab.cluster.RunningDag;
import java.io.IOException;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.TezException;

/** One Tez master. */
public interface Session {
  /** Whether the master can still take DAGs. */
  boolean isAlive();

  /** Starts a DAG. The one before it has ended. */
  RunningDag submit(DAG dag, Attachments attachments)
      throws IOException, TezException, InterruptedException;

  /** How many idle tasks to run ahead of the first DAG, to have JVMs started and classes loaded. */
  int preWarmTasks();

  /** Stops the master and its tasks. Any thread may call this, at any time and more than once. */
  void close();
}
