package dev.squab.internal.inprocess;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.collect.HashMultimap;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.squab.internal.session.Daemons;
import dev.squab.internal.session.ScratchFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.util.AuxiliaryServiceHelper;
import org.apache.tez.common.TezCommonUtils;
import org.apache.tez.common.TezSharedExecutor;
import org.apache.tez.common.security.TokenCache;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.records.TezTaskAttemptID;
import org.apache.tez.runtime.api.impl.ExecutionContextImpl;
import org.apache.tez.runtime.api.impl.TaskSpec;
import org.apache.tez.runtime.common.objectregistry.ObjectRegistryImpl;
import org.apache.tez.runtime.task.TezTaskRunner2;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The threads and the work folder of one DAG's tasks. They take their class loader and their user
 * from the thread that creates this. Tez's scheduler bounds how many run at once.
 */
final class TaskThreads {
  private static final Logger LOG = LoggerFactory.getLogger(TaskThreads.class);
  private static final long HEARTBEAT_MILLIS = 20;
  private static final Duration STOP_LIMIT = Duration.ofSeconds(5);

  private record Attempt(TezTaskRunner2 runner, DirectReporter reporter) {}

  private final Configuration configuration;
  private final Path folder;
  private final long heapBytes;
  private final Master master;
  private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
  private final Map<String, String> environment = new HashMap<>();
  private final Map<String, ByteBuffer> serviceSecrets = new HashMap<>();
  private final Map<TezTaskAttemptID, Attempt> attempts = new ConcurrentHashMap<>();
  private final ExecutorService threads;
  private final ScheduledExecutorService heart;
  private final TezSharedExecutor tezExecutor;

  TaskThreads(Configuration given, Path folder, long heapBytes, Master master) throws IOException {
    this.folder = folder;
    this.heapBytes = heapBytes;
    this.master = master;
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    configuration = new Configuration(given);
    configuration.setClassLoader(loader);
    // As in Tez's local mode, the shuffle service is on port 0: there is none.
    String shuffle =
        given.get(
            TezConfiguration.TEZ_AM_SHUFFLE_AUXILIARY_SERVICE_ID,
            TezConfiguration.TEZ_AM_SHUFFLE_AUXILIARY_SERVICE_ID_DEFAULT);
    AuxiliaryServiceHelper.setServiceDataIntoEnv(shuffle, ByteBuffer.allocate(4), environment);
    serviceSecrets.put(
        shuffle,
        TezCommonUtils.convertJobTokenToBytes(
            TokenCache.getSessionToken(master.getContext().getAppCredentials())));
    threads = Executors.newCachedThreadPool(new Daemons("squab-task", loader));
    tezExecutor = new TezSharedExecutor(configuration);
    heart = Executors.newSingleThreadScheduledExecutor(new Daemons("squab-heartbeat"));
    var unused =
        heart.scheduleWithFixedDelay(this::beat, HEARTBEAT_MILLIS, HEARTBEAT_MILLIS, MILLISECONDS);
  }

  synchronized void start(TaskSpec task, DirectReporter reporter) {
    if (!threads.isShutdown()) {
      threads.execute(() -> run(task, reporter));
    }
  }

  /**
   * Aborts an attempt unless it has ended. One that is yet to start is turned away by the master.
   */
  synchronized void stop(TezTaskAttemptID id) {
    Attempt attempt = attempts.get(id);
    if (attempt != null && !threads.isShutdown()) {
      // Aborting runs the task's own code, which must not hold up the master.
      threads.execute(attempt.runner()::killTask);
    }
  }

  /** Stops all tasks, waiting a while for those that ignore it, and removes their files. */
  void close() {
    synchronized (this) {
      attempts.keySet().forEach(this::stop);
      threads.shutdown();
    }
    if (!Uninterruptibles.awaitTerminationUninterruptibly(threads, STOP_LIMIT)) {
      LOG.warn("Leaving behind tasks that do not stop: {}", attempts.keySet());
      attempts.clear();
    }
    heart.shutdownNow();
    tezExecutor.shutdownNow();
    try {
      ScratchFolder.remove(folder);
    } catch (IOException e) {
      LOG.warn("Cannot remove {}", folder, e);
    }
  }

  private void run(TaskSpec task, DirectReporter reporter) {
    try {
      TezTaskRunner2 runner =
          new TezTaskRunner2(
              configuration,
              user,
              new String[] {folder.toString()},
              task,
              0,
              serviceSecrets,
              environment,
              HashMultimap.create(),
              reporter,
              threads,
              new ObjectRegistryImpl(),
              "",
              new ExecutionContextImpl(Master.HOST),
              heapBytes,
              false,
              master.getContext().getHadoopShim(),
              tezExecutor);
      attempts.put(task.getTaskAttemptID(), new Attempt(runner, reporter));
      reporter.ended(task.getTaskAttemptID(), runner.run());
    } catch (Throwable e) {
      if (!threads.isShutdown()) {
        master.fail(e);
      }
    } finally {
      attempts.remove(task.getTaskAttemptID());
    }
  }

  private void beat() {
    try {
      for (Attempt attempt : attempts.values()) {
        attempt.reporter().beat();
      }
    } catch (OutOfMemoryError e) {
      // A task has filled the heap and is about to say so; the next beat makes up for this one.
    }
  }
}
