package dev.squab.cluster;

import dev.squab.internal.inprocess.InProcessSite;
import dev.squab.internal.session.SessionCluster;
import dev.squab.internal.yarn.YarnSite;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.tez.dag.api.DAG;

/**
 * A place where Tez DAGs run: one session, in this process or on YARN. It runs one DAG at a time,
 * and further submissions wait their turn.
 */
public interface Cluster extends AutoCloseable {
  /**
   * Runs tasks on threads of this JVM, as many at once as there are cores or as {@code
   * tez.am.inline.task.execution.max-tasks} says. Tasks see the context class loader and the Hadoop
   * user of the thread that submits their DAG. Files go under {@code squab.scratch.dir}, by default
   * the JVM's temporary folder.
   */
  static Cluster inProcess(Configuration configuration) {
    return new SessionCluster(new InProcessSite(configuration));
  }

  /** As {@link #yarn(Configuration, Consumer)}, for callers with no use for the application id. */
  static Cluster yarn(Configuration configuration) {
    return yarn(configuration, applicationId -> {});
  }

  /**
   * Runs tasks in the containers of one YARN application, to which this JVM's class path is
   * shipped. Settings come from {@code configuration} as it is now, then from the site files in
   * {@code HADOOP_CONF_DIR} or on the class path.
   *
   * @param onApplicationId told the id, on another thread, once YARN accepts the application
   */
  static Cluster yarn(Configuration configuration, Consumer<String> onApplicationId) {
    return new SessionCluster(new YarnSite(configuration, onApplicationId));
  }

  /** Starts the session in the background, so that it is ready by the first {@link #submit}. */
  void warmUp();

  /** How many tasks can run at once. */
  int slots();

  /** The heap that one task may count on, in bytes. */
  long taskHeapBytes();

  /** A qualified, private folder that the client and all tasks reach. Closing removes it. */
  Path sharedFolder();

  /** Starts a DAG. Its vertices need no resources, launch options or local resources set. */
  RunningDag submit(DAG dag, Attachments attachments);

  /** Ends the session, killing any running DAG, and removes its files. */
  @Override
  void close();
}
