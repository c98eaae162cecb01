package dev.squab.internal.session;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.squab.cluster.Attachments;
import dev.squab.cluster.Cluster;
import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hadoop.fs.Path;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.ProcessorDescriptor;
import org.apache.tez.dag.api.TezConstants;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.Vertex;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The life of a session, wherever it runs: it starts in the background, serves DAGs in turn, is
 * replaced once lost, and ends with the cluster or the JVM.
 */
public final class SessionCluster implements Cluster {
  private static final Logger LOG = LoggerFactory.getLogger(SessionCluster.class);
  private static final Duration START_ABORT_LIMIT = Duration.ofSeconds(20);

  private record Start(Thread thread, CompletableFuture<Session> session) {}

  private final Site site;
  private final Thread exitHook = new Daemons("squab-cluster-exit").newThread(this::release);
  private final ReentrantLock turn = new ReentrantLock(true);
  private @Nullable RunningDag latest;
  private @Nullable Start start;
  private boolean closed;

  public SessionCluster(Site site) {
    this.site = site;
    Runtime.getRuntime().addShutdownHook(exitHook);
  }

  @Override
  public synchronized void warmUp() {
    if (start == null && !closed) {
      start = begin();
    }
  }

  @Override
  public int slots() {
    return site.slots();
  }

  @Override
  public long taskHeapBytes() {
    return site.taskHeapBytes();
  }

  @Override
  public synchronized Path sharedFolder() {
    requireOpen();
    return site.sharedFolder();
  }

  @Override
  public RunningDag submit(DAG dag, Attachments attachments) {
    try {
      turn.lockInterruptibly();
      try {
        awaitLatest();
        RunningDag running = liveSession().submit(dag, attachments);
        latest = running;
        return running;
      } finally {
        turn.unlock();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ClusterException("Interrupted before the job started", e);
    } catch (IOException | TezException e) {
      throw new ClusterException("Cannot start the job: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException e) {
      LOG.debug("Closed while the JVM exits", e);
    }
  }

  private void awaitLatest() throws InterruptedException {
    try {
      while (latest != null) {
        if (latest.await(Duration.ofSeconds(1)).isCompleted()) {
          latest = null;
        }
      }
    } catch (ClusterException e) {
      LOG.debug("The previous DAG lost its master, which its own caller is told", e);
      latest = null;
    }
  }

  private Session liveSession() throws InterruptedException {
    Session session = awaitSession();
    if (session.isAlive()) {
      return session;
    }
    session.close();
    forgetSession();
    return awaitSession();
  }

  private Session awaitSession() throws InterruptedException {
    try {
      return currentStart().session().get();
    } catch (ExecutionException e) {
      forgetSession();
      Throwable cause = e.getCause();
      throw new ClusterException(
          cause instanceof ClusterException explained
              ? String.valueOf(explained.getMessage())
              : "Cannot start Tez: " + cause,
          cause);
    }
  }

  private synchronized Start currentStart() {
    requireOpen();
    if (start == null) {
      start = begin();
    }
    return start;
  }

  private synchronized void forgetSession() {
    start = null;
  }

  private Start begin() {
    CompletableFuture<Session> session = new CompletableFuture<>();
    Runnable work =
        () -> {
          try {
            Session started = site.start();
            try {
              preWarmUnlessAwaited(started);
            } finally {
              session.complete(started);
            }
          } catch (Throwable e) {
            session.completeExceptionally(e);
          }
        };
    // Hadoop finds its settings through the context class loader.
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    Thread thread = new Daemons("squab-cluster-start", loader).newThread(work);
    thread.start();
    return new Start(thread, session);
  }

  private void preWarmUnlessAwaited(Session session) {
    if (session.preWarmTasks() > 0 && turn.tryLock()) {
      try {
        ProcessorDescriptor idle = ProcessorDescriptor.create(IdleProcessor.class.getName());
        DAG dag =
            DAG.create(TezConstants.TEZ_PREWARM_DAG_NAME_PREFIX)
                .addVertex(Vertex.create("idle", idle, session.preWarmTasks()));
        latest = session.submit(dag, Attachments.NONE);
      } catch (IOException | TezException | InterruptedException | ClusterException e) {
        LOG.warn("Cannot warm up ahead of the first job", e);
      } finally {
        turn.unlock();
      }
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new ClusterException("The cluster is closed", null);
    }
  }

  private synchronized void release() {
    if (closed) {
      return;
    }
    closed = true;
    try {
      if (start != null) {
        site.abortStart(start.thread());
        Uninterruptibles.joinUninterruptibly(start.thread(), START_ABORT_LIMIT);
        var unused = start.session().thenAccept(Session::close);
      }
    } finally {
      site.close();
    }
  }
}
