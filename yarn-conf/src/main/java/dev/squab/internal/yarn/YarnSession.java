package dev.squab.internal.yarn;

import com.google.protobuf.ServiceException;
import dev.squab.cluster.Attachments;
import dev.squab.cluster.ClusterException;
import dev.squab.cluster.RunningDag;
import dev.squab.internal.session.Session;
import java.io.IOException;
import org.apache.tez.client.FrameworkClient;
import org.apache.tez.client.TezAppMasterStatus;
import org.apache.tez.client.TezClient;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.DagTypeConverters;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.api.TezConstants;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolRPC.GetAMStatusRequestProto;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolRPC.ShutdownSessionRequestProto;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Tez session in a YARN application. */
final class YarnSession implements Session {
  private static final Logger LOG = LoggerFactory.getLogger(YarnSession.class);

  private final Application application;
  private final TezClient tez;
  private final Shipment shipment;
  private final int heldContainers;
  private volatile boolean working;

  YarnSession(
      String name, TezConfiguration configuration, Application application, Shipment shipment) {
    this.application = application;
    this.shipment = shipment;
    heldContainers = configuration.getInt(TezConfiguration.TEZ_AM_SESSION_MIN_HELD_CONTAINERS, 0);
    tez =
        new TezClient(name, configuration, true, null, null) {
          @Override
          protected FrameworkClient createFrameworkClient() {
            return application;
          }
        };
  }

  void start() throws IOException, TezException, InterruptedException {
    boolean started = false;
    try {
      tez.start();
      application.awaitMaster();
      started = true;
    } finally {
      if (!started) {
        // An interrupt has done its work, and would now fail the call that kills the application.
        Thread.interrupted();
        tez.cancelAMKeepAlive(true);
        application.kill();
      }
    }
  }

  @Override
  public boolean isAlive() {
    return status() != TezAppMasterStatus.SHUTDOWN;
  }

  @Override
  public RunningDag submit(DAG dag, Attachments attachments) throws IOException, TezException {
    shipment.attach(dag, attachments);
    working = !dag.getName().startsWith(TezConstants.TEZ_PREWARM_DAG_NAME_PREFIX);
    return new YarnDag(
        application, tez.submitDAG(dag).getDagIdentifierString(), () -> working = false);
  }

  @Override
  public int preWarmTasks() {
    return heldContainers;
  }

  /** Kills an application that is at work. An idle one ends itself, so YARN records a success. */
  @Override
  public void close() {
    tez.cancelAMKeepAlive(true);
    try {
      if (!working) {
        application
            .master()
            .shutdownSession(null, ShutdownSessionRequestProto.getDefaultInstance());
        application.disconnect();
        return;
      }
    } catch (ServiceException | ClusterException e) {
      LOG.debug("The master did not take the request to end", e);
    }
    application.kill();
  }

  private TezAppMasterStatus status() {
    try {
      return DagTypeConverters.convertTezAppMasterStatusFromProto(
          application
              .master()
              .getAMStatus(null, GetAMStatusRequestProto.getDefaultInstance())
              .getStatus());
    } catch (ServiceException | ClusterException e) {
      LOG.warn("The master does not answer", e);
      return TezAppMasterStatus.SHUTDOWN;
    }
  }
}
