package dev.squab.internal.yarn;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import dev.squab.cluster.ClusterException;
import dev.squab.internal.session.Daemons;
import dev.squab.internal.session.Defaults;
import dev.squab.internal.yarn.YarnSettings.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** A ResourceManager that answers, on a cluster with room for our containers. */
record ResourceManager(YarnClient client, int slots) implements AutoCloseable {
  private static final String SLOTS = "squab.yarn.slots";
  private static final String TIMEOUT = "squab.yarn.connect.timeout.secs";

  static ResourceManager connect(YarnSettings settings) throws InterruptedException {
    Configuration configuration = settings.copy();
    Defaults.YARN_CLIENT.applyTo(configuration);
    configuration.setIfUnset(TIMEOUT, "15");
    int timeout = Defaults.positive(configuration, TIMEOUT);
    YarnClient client = YarnClient.createYarnClient();
    // Hadoop has no limit that covers name look-up, connecting and a silent server alike.
    FutureTask<Integer> survey = new FutureTask<>(() -> survey(client, configuration, settings));
    new Daemons("squab-yarn-connect").newThread(survey).start();
    boolean connected = false;
    try {
      ResourceManager manager = new ResourceManager(client, survey.get(timeout, SECONDS));
      connected = true;
      return manager;
    } catch (TimeoutException e) {
      throw unreachable(configuration, "no answer in " + timeout + " seconds", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof ClusterException explained) {
        throw explained;
      }
      throw unreachable(configuration, Throwables.getRootCause(e).toString(), e);
    } finally {
      if (!connected) {
        survey.cancel(true);
        client.stop();
      }
    }
  }

  @Override
  public void close() {
    client.stop();
  }

  private static int survey(YarnClient client, Configuration configuration, YarnSettings settings)
      throws IOException, YarnException {
    client.init(configuration);
    client.start();
    Resource largest =
        client.createApplication().getNewApplicationResponse().getMaximumResourceCapability();
    requireAllowed(settings.master(), largest);
    requireAllowed(settings.task(), largest);
    return configuration.get(SLOTS) == null
        ? countSlots(client.getNodeReports(NodeState.RUNNING), settings.master(), settings.task())
        : Defaults.positive(configuration, SLOTS);
  }

  private static void requireAllowed(Size size, Resource largest) {
    requireAtMost(size.memoryKey(), size.megabytes(), largest.getMemorySize(), "MB");
    requireAtMost(size.coresKey(), size.cores(), largest.getVirtualCores(), "cores");
  }

  private static void requireAtMost(String key, long asked, long allowed, String unit) {
    if (asked > allowed) {
      throw new ClusterException(
          "%s is %d, but this cluster allows a container at most %d %s. Set it lower."
              .formatted(key, asked, allowed, unit),
          null);
    }
  }

  private static int countSlots(List<NodeReport> nodes, Size master, Size task) {
    long tasks = 0;
    long leastDisplaced = Long.MAX_VALUE;
    for (NodeReport node : nodes) {
      long megabytes = node.getCapability().getMemorySize();
      long cores = Math.max(1, node.getCapability().getVirtualCores() / task.cores());
      long alone = Math.min(megabytes / task.megabytes(), cores);
      long besideMaster = Math.min((megabytes - master.megabytes()) / task.megabytes(), cores);
      tasks += alone;
      leastDisplaced = Math.min(leastDisplaced, alone - Math.max(0, besideMaster));
    }
    if (nodes.isEmpty()) {
      // A cluster that scales on demand gets its first node once the application waits for it.
      return 1;
    }
    if (tasks == leastDisplaced) {
      throw new ClusterException(
          "This cluster has no room for a task of %d MB beside a master of %d MB. Lower %s or %s."
              .formatted(
                  task.megabytes(), master.megabytes(), task.memoryKey(), master.memoryKey()),
          null);
    }
    return Math.toIntExact(tasks - leastDisplaced);
  }

  private static ClusterException unreachable(
      Configuration configuration, String reason, Exception cause) {
    List<String> addresses = new ArrayList<>();
    if (HAUtil.isHAEnabled(configuration)) {
      for (String id : HAUtil.getRMHAIds(configuration)) {
        String host = configuration.get(YarnConfiguration.RM_HOSTNAME + "." + id, id);
        addresses.add(configuration.get(YarnConfiguration.RM_ADDRESS + "." + id, host));
      }
    } else {
      addresses.add(configuration.get(YarnConfiguration.RM_ADDRESS));
    }
    return new ClusterException(
        "Cannot reach the ResourceManager at %s (%s). Check that it runs, and that HADOOP_CONF_DIR holds the cluster's yarn-site.xml."
            .formatted(String.join(" or ", addresses), reason),
        cause);
  }
}
