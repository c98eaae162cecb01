package dev.squab.internal.inprocess;

import dev.squab.cluster.ClusterException;
import dev.squab.cluster.PlainLocalFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.event.Event;
import org.apache.hadoop.yarn.util.SystemClock;
import org.apache.tez.common.AsyncDispatcher;
import org.apache.tez.common.security.JobTokenIdentifier;
import org.apache.tez.common.security.TokenCache;
import org.apache.tez.dag.api.NamedEntityDescriptor;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.api.TezConstants;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.app.AppContext;
import org.apache.tez.dag.app.ContainerHeartbeatHandler;
import org.apache.tez.dag.app.ContainerLauncherContextImpl;
import org.apache.tez.dag.app.DAGAppMasterState;
import org.apache.tez.dag.app.LocalDAGAppMaster;
import org.apache.tez.dag.app.TaskCommunicatorManagerInterface;
import org.apache.tez.dag.app.TaskHeartbeatHandler;
import org.apache.tez.dag.app.TezDagVersionInfo;
import org.apache.tez.dag.app.launcher.ContainerLauncherManager;
import org.apache.tez.dag.history.DAGHistoryEvent;
import org.apache.tez.dag.history.HistoryEventHandler;
import org.jspecify.annotations.Nullable;

/**
 * Tez's master, with containers that are only names and tasks that are threads. This package is the
 * one place that leans on Tez's private hooks.
 */
// The rawtypes are in the signatures of Tez.
@SuppressWarnings("rawtypes")
final class Master extends LocalDAGAppMaster {
  static final String HOST = "localhost";

  private volatile @Nullable Throwable failure;

  private Master(ApplicationAttemptId attempt, String folder) {
    super(
        attempt,
        ContainerId.newContainerId(attempt, 1),
        HOST,
        0,
        0,
        SystemClock.getInstance(),
        System.currentTimeMillis(),
        true,
        folder,
        new String[] {folder},
        new String[] {folder},
        new TezDagVersionInfo().getVersion(),
        placeholderCredentials(),
        System.getProperty("user.name"),
        null);
  }

  static Master launch(Configuration given, Path folder) throws IOException, InterruptedException {
    if (!UserGroupInformation.isInitialized()) {
      // What Hadoop would do by itself, less the parsing of its thousand defaults.
      Configuration site = new Configuration(false);
      site.addResource("core-site.xml");
      UserGroupInformation.setConfiguration(site);
    }
    // A session master reads its list of local resources, here an empty one, from this file.
    Files.write(folder.resolve(TezConstants.TEZ_AM_LOCAL_RESOURCES_PB_FILE_NAME), new byte[] {0});
    // Tez keeps JVM-wide caches by application, so no two masters may share an id.
    ApplicationId id =
        ApplicationId.newInstance(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE), 1);
    Master master = new Master(ApplicationAttemptId.newInstance(id, 0), folder.toString());
    initAndStartAppMaster(master, masterSettings(given, folder));
    return master;
  }

  /** Sends the tasks of the next DAG to {@code threads}. */
  void runTasksOn(TaskThreads threads) {
    ((ThreadCommunicator) getTaskCommunicatorManager().getTaskCommunicator(0).getTaskCommunicator())
        .use(threads);
  }

  /** Gives up on this master, whose state can no longer be trusted. */
  void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
  }

  boolean isAlive() {
    return failure == null && isInState(STATE.STARTED) && getState() != DAGAppMasterState.ERROR;
  }

  void requireAlive() {
    if (failure != null) {
      throw new ClusterException("The job failed with " + failure, failure);
    }
    if (!isInState(STATE.STARTED)) {
      throw new ClusterException("The cluster was closed before the job ended", null);
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  protected AsyncDispatcher createDispatcher() {
    return new AsyncDispatcher("Central") {
      // Tez logs a failure here and goes on without the event, after which the DAG never ends.
      @Override
      protected void dispatch(Event event) {
        try {
          var handler = eventHandlers.get(event.getType().getDeclaringClass());
          Objects.requireNonNull(handler).handle(event);
        } catch (Throwable e) {
          fail(e);
        }
      }
    };
  }

  @Override
  protected TaskCommunicatorManagerInterface createTaskCommunicatorManager(
      AppContext context,
      TaskHeartbeatHandler tasks,
      ContainerHeartbeatHandler containers,
      List<NamedEntityDescriptor> stock)
      throws TezException {
    return super.createTaskCommunicatorManager(
        context,
        tasks,
        containers,
        List.of(new NamedEntityDescriptor<>("threads", ThreadCommunicator.class.getName())));
  }

  @Override
  protected ContainerLauncherManager createContainerLauncherManager(
      List<NamedEntityDescriptor> stock, boolean isLocal) {
    ContainerLauncherManager manager = new ContainerLauncherManager(getContext());
    manager.setContainerLauncher(
        new InstantLauncher(
            new ContainerLauncherContextImpl(
                getContext(), manager, getTaskCommunicatorManager(), null, 0)));
    return manager;
  }

  /** Keeps no history: nothing would read it. */
  @Override
  protected HistoryEventHandler createHistoryEventHandler(AppContext context) {
    return new HistoryEventHandler(context) {
      @Override
      public void serviceInit(Configuration configuration) {}

      @Override
      public void handleCriticalEvent(DAGHistoryEvent event) {}
    };
  }

  /** Only Tez's own settings: the master copies them for every DAG and vertex. */
  private static Configuration masterSettings(Configuration given, Path folder) {
    Configuration settings = new Configuration(false);
    for (Map.Entry<String, String> entry : given.getPropsWithPrefix("tez.").entrySet()) {
      settings.set("tez." + entry.getKey(), entry.getValue());
    }
    PlainLocalFileSystem.install(settings);
    settings.set(TezConfiguration.TEZ_AM_STAGING_DIR, "file:" + folder);
    return settings;
  }

  /** The master insists on a session token, though no connection is ever made with it. */
  private static Credentials placeholderCredentials() {
    Credentials credentials = new Credentials();
    TokenCache.setSessionToken(
        new Token<JobTokenIdentifier>(
            new byte[1], new byte[1], JobTokenIdentifier.KIND_NAME, new Text()),
        credentials);
    return credentials;
  }
}
