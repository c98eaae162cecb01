package dev.squab.internal.inprocess;

import dev.squab.cluster.Attachments;
import dev.squab.cluster.RunningDag;
import dev.squab.internal.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.records.DAGProtos.DAGPlan;
import org.jspecify.annotations.Nullable;

/** Hands DAGs straight to a master in this JVM, without Tez's client, its staging or its polls. */
final class InProcessSession implements Session {
  private final Configuration configuration;
  private final Path folder;
  private final long taskHeapBytes;
  private final Master master;
  private @Nullable TaskThreads tasks;

  InProcessSession(Configuration configuration, Path folder, long taskHeapBytes)
      throws IOException, InterruptedException {
    this.configuration = configuration;
    this.folder = folder;
    this.taskHeapBytes = taskHeapBytes;
    SnappyLibrary.load();
    master = Master.launch(configuration, folder);
  }

  @Override
  public boolean isAlive() {
    return master.isAlive();
  }

  @Override
  public synchronized RunningDag submit(DAG dag, Attachments attachments)
      throws IOException, TezException {
    master.requireAlive();
    TezChatter.silence();
    DAGPlan plan = dag.createDag(master.getConfig(), null, null, null, false);
    TaskThreads threads =
        new TaskThreads(
            configuration, Files.createTempDirectory(folder, "dag-"), taskHeapBytes, master);
    tasks = threads;
    master.runTasksOn(threads);
    master.submitDAGToAppMaster(plan, null);
    return new InProcessDag(master, master.getContext().getCurrentDAG(), threads);
  }

  @Override
  public int preWarmTasks() {
    return 1;
  }

  @Override
  public synchronized void close() {
    master.stop();
    if (tasks != null) {
      tasks.close();
    }
  }
}
