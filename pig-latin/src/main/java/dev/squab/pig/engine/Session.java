package dev.squab.pig.engine;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.squab.cluster.Cluster;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one cluster that serves a script or a Grunt session. It starts on first use, and again when
 * SET has changed a setting that it was started with. {@code PigServer.shutdown} never reaches an
 * engine, so the cluster also ends by itself once it has been idle for a while.
 */
public final class Session implements AutoCloseable {
  /** How long an unused cluster stays; a negative number keeps it until the session closes. */
  public static final String IDLE_SECONDS = "squab.session.idle.seconds";

  private static final int TIDY_UP_SECONDS = 3;
  private static final List<String> CLUSTER_SETTINGS =
      List.of("tez.", "yarn.", "squab.scratch.", "squab.yarn.", "mapreduce.job.queuename");

  private final boolean inProcess;
  private final Set<Runnable> running = ConcurrentHashMap.newKeySet();
  private volatile Observer observer = Observer.NONE;
  private @Nullable Cluster cluster;
  private Map<String, String> startedWith = Map.of();
  private int users;
  private CompletableFuture<Boolean> idle = new CompletableFuture<>();

  Session(boolean inProcess) {
    this.inProcess = inProcess;
  }

  /** A hold on the cluster, which stays as it is until the lease is closed. */
  final class Lease implements AutoCloseable {
    final Cluster cluster;
    private final long idleSeconds;

    private Lease(Cluster cluster, long idleSeconds) {
      this.cluster = cluster;
      this.idleSeconds = idleSeconds;
    }

    @Override
    public void close() {
      release(idleSeconds);
    }
  }

  public void setObserver(Observer observer) {
    this.observer = observer;
  }

  Observer observer() {
    return observer;
  }

  /** Starts the cluster in the background. */
  public void warmUp(Properties properties) {
    try (Lease lease = lease(properties)) {
      lease.cluster.warmUp();
    }
  }

  synchronized Lease lease(Properties properties) {
    long idleSeconds = HadoopSettings.number(properties, IDLE_SECONDS, inProcess ? 5 : 300);
    Map<String, String> settings = clusterSettings(properties);
    if (users == 0 && !settings.equals(startedWith)) {
      stopCluster();
    }
    if (cluster == null) {
      var configuration = HadoopSettings.configuration(properties);
      configuration.setIfUnset("mapreduce.job.name", HadoopSettings.jobName(properties));
      cluster =
          inProcess
              ? Cluster.inProcess(configuration)
              : Cluster.yarn(configuration, id -> observer.applicationSubmitted(id));
      startedWith = settings;
    }
    idle.complete(false);
    users++;
    return new Lease(cluster, idleSeconds);
  }

  /** Throws if the work is cancelled, since the script must not go on to its next command. */
  <T> T run(Supplier<T> work, Runnable cancel) {
    running.add(cancel);
    try {
      T result = work.get();
      if (!running.contains(cancel)) {
        throw new CancellationException("The job was cancelled");
      }
      return result;
    } finally {
      running.remove(cancel);
    }
  }

  /** Stops the running jobs, and returns once their outputs are cleaned up. */
  void cancel() {
    for (Runnable cancel : List.copyOf(running)) {
      running.remove(cancel);
      cancel.run();
    }
  }

  /** Cancels what runs and ends the cluster. A later job would start another. */
  @Override
  public void close() {
    cancel();
    awaitLeases();
    stopCluster();
  }

  /** On Ctrl-C the JVM ends when this returns, and a cancelled launch still has to tidy up. */
  private synchronized void awaitLeases() {
    long deadline = System.nanoTime() + SECONDS.toNanos(TIDY_UP_SECONDS);
    try {
      while (users > 0 && System.nanoTime() < deadline) {
        NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void release(long idleSeconds) {
    notifyAll();
    if (--users == 0 && idleSeconds >= 0) {
      idle = new CompletableFuture<Boolean>().completeOnTimeout(true, idleSeconds, SECONDS);
      var unused = idle.thenAccept(this::stopIfIdle);
    }
  }

  private synchronized void stopIfIdle(boolean timedOut) {
    if (timedOut && users == 0) {
      stopCluster();
    }
  }

  private synchronized void stopCluster() {
    idle.complete(false);
    if (cluster != null) {
      cluster.close();
      cluster = null;
    }
  }

  private static Map<String, String> clusterSettings(Properties properties) {
    Map<String, String> settings = new HashMap<>();
    for (String key : properties.stringPropertyNames()) {
      for (String prefix : CLUSTER_SETTINGS) {
        if (key.startsWith(prefix)) {
          settings.put(key, properties.getProperty(key));
        }
      }
    }
    return settings;
  }
}
