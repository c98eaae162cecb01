package dev.squab.internal.yarn;

import static org.apache.tez.dag.api.records.DAGProtos.StatusGetOptsProto.GET_COUNTERS;

import com.google.common.base.Throwables;
import com.google.protobuf.ServiceException;
import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.ipc.RemoteException;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.dag.api.client.DagStatusSource;
import org.apache.tez.dag.api.client.VertexStatus;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolBlockingPB;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolRPC.GetDAGStatusRequestProto;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolRPC.GetVertexStatusRequestProto;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolRPC.TryKillDAGRequestProto;
import org.jspecify.annotations.Nullable;

/** Follows a DAG through its master, which answers a status call as soon as the DAG ends. */
final class YarnDag implements RunningDag {
  private static final long LONGEST_CALL_MILLIS = 1000;
  private static final long RETRY_MILLIS = 200;
  private static final Duration SILENCE_LIMIT = Duration.ofMinutes(2);

  private interface Call<T> {
    T on(DAGClientAMProtocolBlockingPB master) throws ServiceException;
  }

  /** Kept because a master forgets a DAG when it takes the next. */
  private record End(DAGStatus status, Map<String, VertexStatus> vertices) {}

  private final Application application;
  private final String id;
  private final Runnable onEnd;
  private volatile @Nullable End end;

  YarnDag(Application application, String id, Runnable onEnd) {
    this.application = application;
    this.id = id;
    this.onEnd = onEnd;
  }

  @Override
  public DAGStatus await(Duration timeout) throws InterruptedException {
    long start = System.nanoTime();
    while (true) {
      long leftMillis = Math.max(0, timeout.minusNanos(System.nanoTime() - start).toMillis());
      DAGStatus status = status(Math.min(leftMillis, LONGEST_CALL_MILLIS));
      if (status.isCompleted() || timeout.minusNanos(System.nanoTime() - start).isNegative()) {
        return status;
      }
    }
  }

  @Override
  public VertexStatus vertex(String name) {
    End ended = end;
    VertexStatus known = ended == null ? null : ended.vertices().get(name);
    try {
      return known == null ? askVertex(name) : known;
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  @Override
  public void kill() {
    TryKillDAGRequestProto request = TryKillDAGRequestProto.newBuilder().setDagId(id).build();
    try {
      if (end == null) {
        call(master -> master.tryKillDAG(null, request));
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  private synchronized DAGStatus status(long waitMillis) throws InterruptedException {
    End ended = end;
    if (ended != null) {
      return ended.status();
    }
    GetDAGStatusRequestProto request =
        GetDAGStatusRequestProto.newBuilder()
            .setDagId(id)
            .setTimeout(waitMillis)
            .addStatusOptions(GET_COUNTERS)
            .build();
    DAGStatus status =
        new DAGStatus(
            call(master -> master.getDAGStatus(null, request)).getDagStatus(), DagStatusSource.AM);
    if (status.isCompleted()) {
      Map<String, VertexStatus> vertices = new HashMap<>();
      if (status.getState() != DAGStatus.State.ERROR && status.getVertexProgress() != null) {
        for (String name : status.getVertexProgress().keySet()) {
          vertices.put(name, askVertex(name));
        }
      }
      end = new End(status, vertices);
      onEnd.run();
    }
    return status;
  }

  private VertexStatus askVertex(String name) throws InterruptedException {
    GetVertexStatusRequestProto request =
        GetVertexStatusRequestProto.newBuilder()
            .setDagId(id)
            .setVertexName(name)
            .addStatusOptions(GET_COUNTERS)
            .build();
    return new VertexStatus(
        call(master -> master.getVertexStatus(null, request)).getVertexStatus());
  }

  /** Rides out a broken connection for as long as YARN holds the application to be running. */
  private <T> T call(Call<T> call) throws InterruptedException {
    long start = System.nanoTime();
    while (true) {
      try {
        return call.on(application.master());
      } catch (ServiceException e) {
        if (e.getCause() instanceof RemoteException refusal) {
          throw new ClusterException(
              "The master refused a call: " + refusal.toString().lines().findFirst().orElse(""), e);
        }
        Thread.sleep(RETRY_MILLIS);
        try {
          application.requireUnfinished();
        } catch (IOException unreachable) {
          e.addSuppressed(unreachable);
        }
        if (System.nanoTime() - start > SILENCE_LIMIT.toNanos()) {
          throw new ClusterException(
              "The application's master does not answer: " + Throwables.getRootCause(e), e);
        }
      }
    }
  }

  private static ClusterException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new ClusterException("Interrupted while calling the master", cause);
  }
}
