package dev.squab.internal.yarn;

import dev.squab.cluster.ClusterException;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.ipc.RPC;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.tez.client.TezClientUtils;
import org.apache.tez.client.TezYarnClient;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.api.TezConstants;
import org.apache.tez.dag.api.client.rpc.DAGClientAMProtocolBlockingPB;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One YARN application and the line to its master, in the form that Tez's client works through. */
final class Application extends TezYarnClient {
  private static final Logger LOG = LoggerFactory.getLogger(Application.class);
  private static final long FIRST_POLL_MILLIS = 25;
  private static final long LAST_POLL_MILLIS = 1000;
  private static final Pattern NO_USABLE_JAVA =
      Pattern.compile("UnsupportedClassVersionError|bin/java: No such file");

  private final YarnClient yarn;
  private final Consumer<String> onApplicationId;
  private volatile @Nullable ApplicationId id;
  private volatile @Nullable DAGClientAMProtocolBlockingPB master;

  Application(YarnClient yarn, Consumer<String> onApplicationId) {
    super(yarn);
    this.yarn = yarn;
    this.onApplicationId = onApplicationId;
  }

  /** The YARN client is running already, and outlives this application. */
  @Override
  public void init(TezConfiguration configuration) {}

  @Override
  public void stop() {}

  @Override
  public ApplicationId submitApplication(ApplicationSubmissionContext context) throws IOException {
    ContainerLaunchContext launch = context.getAMContainerSpec();
    launch.setCommands(
        List.of(
            String.join(" ", launch.getCommands())
                .replace(TezConstants.TEZ_APPLICATION_MASTER_CLASS, MasterMain.class.getName())));
    id = context.getApplicationId();
    try {
      yarn.submitApplication(context);
    } catch (YarnException e) {
      throw new ClusterException(
          "YARN refused the application: " + gist(String.valueOf(e.getMessage())), e);
    }
    onApplicationId.accept(context.getApplicationId().toString());
    return context.getApplicationId();
  }

  /** Waits, for as long as the queue takes, until the master runs. */
  void awaitMaster() throws IOException, InterruptedException {
    long start = System.nanoTime();
    ApplicationReport report = requireUnfinished();
    while (report.getRpcPort() <= 0) {
      long waitedMillis = (System.nanoTime() - start) / 1_000_000;
      Thread.sleep(Math.min(FIRST_POLL_MILLIS + waitedMillis / 100, LAST_POLL_MILLIS));
      report = requireUnfinished();
    }
    master =
        TezClientUtils.getAMProxy(
            new Configuration(yarn.getConfig()),
            report.getHost(),
            report.getRpcPort(),
            report.getClientToAMToken(),
            UserGroupInformation.createRemoteUser(
                UserGroupInformation.getCurrentUser().getUserName()));
  }

  DAGClientAMProtocolBlockingPB master() {
    DAGClientAMProtocolBlockingPB current = master;
    if (current == null) {
      throw new ClusterException("The application " + id + " was closed", null);
    }
    return current;
  }

  /** Throws, with YARN's reason, if the application has ended. */
  ApplicationReport requireUnfinished() throws IOException {
    ApplicationReport report;
    try {
      report = yarn.getApplicationReport(id);
    } catch (YarnException e) {
      throw new ClusterException("YARN has lost " + id + ": " + e.getMessage(), e);
    }
    return switch (report.getYarnApplicationState()) {
      case FINISHED, FAILED, KILLED -> throw ended(report);
      default -> report;
    };
  }

  void kill() {
    disconnect();
    try {
      if (id != null) {
        yarn.killApplication(id);
      }
    } catch (IOException | YarnException e) {
      LOG.warn("Cannot kill {}; it ends once it misses this client", id, e);
    }
  }

  void disconnect() {
    DAGClientAMProtocolBlockingPB current = master;
    master = null;
    if (current != null) {
      RPC.stopProxy(current);
    }
  }

  @Override
  protected @Nullable DAGClientAMProtocolBlockingPB getProxy(
      Configuration configuration, ApplicationId application, UserGroupInformation user) {
    return master;
  }

  @Override
  protected @Nullable DAGClientAMProtocolBlockingPB waitForProxy(
      long timeout,
      Configuration configuration,
      ApplicationId application,
      UserGroupInformation user) {
    return master;
  }

  private ClusterException ended(ApplicationReport report) {
    String diagnostics = String.valueOf(report.getDiagnostics());
    LOG.error("{} ended: {}", id, diagnostics);
    if (NO_USABLE_JAVA.matcher(diagnostics).find()) {
      return new ClusterException(
          "Containers need Java 17 or later, and the cluster's JAVA_HOME has none. Set "
              + YarnSettings.JAVA_HOME
              + " to the folder where the nodes have it.",
          null);
    }
    return new ClusterException(
        "The application %s ended before the job did (%s): %s\nIts logs: yarn logs -applicationId %s"
            .formatted(id, report.getYarnApplicationState(), gist(diagnostics), id),
        null);
  }

  /** YARN's report less its time stamps, repeats and headings. */
  private static String gist(String diagnostics) {
    return String.join(
        "\n",
        diagnostics
            .lines()
            .map(line -> line.replaceAll("\\[\\d{4}-[^]]*]", "").strip())
            .filter(
                line ->
                    !line.matches("|(Last 4096 bytes|For more detailed|Container id|at |\\.).*"))
            .distinct()
            .limit(8)
            .toList());
  }
}
