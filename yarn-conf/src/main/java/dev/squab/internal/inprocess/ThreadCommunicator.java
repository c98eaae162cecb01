package dev.squab.internal.inprocess;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.tez.dag.api.event.VertexStateUpdate;
import org.apache.tez.dag.records.TezTaskAttemptID;
import org.apache.tez.runtime.api.impl.TaskSpec;
import org.apache.tez.serviceplugins.api.ContainerEndReason;
import org.apache.tez.serviceplugins.api.TaskAttemptEndReason;
import org.apache.tez.serviceplugins.api.TaskCommunicator;
import org.apache.tez.serviceplugins.api.TaskCommunicatorContext;
import org.jspecify.annotations.Nullable;

/** Starts a task the moment that the master assigns it, where a container would poll for work. */
public final class ThreadCommunicator extends TaskCommunicator {
  private volatile @Nullable TaskThreads threads;

  /** Called by Tez. */
  public ThreadCommunicator(TaskCommunicatorContext context) {
    super(context);
  }

  void use(TaskThreads next) {
    threads = next;
  }

  @Override
  public void registerRunningTaskAttempt(
      ContainerId container,
      TaskSpec task,
      Map<String, LocalResource> resources,
      Credentials credentials,
      boolean credentialsChanged,
      int priority) {
    getContext().taskSubmitted(task.getTaskAttemptID(), container);
    getContext().taskStartedRemotely(task.getTaskAttemptID());
    requireNonNull(threads).start(task, new DirectReporter(getContext(), container));
  }

  @Override
  public void unregisterRunningTaskAttempt(
      TezTaskAttemptID attempt, TaskAttemptEndReason reason, @Nullable String diagnostics) {
    requireNonNull(threads).stop(attempt);
  }

  /** Goes into a command line that nothing runs. */
  @Override
  public InetSocketAddress getAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  }

  @Override
  public Object getMetaInfo() {
    return getAddress();
  }

  @Override
  public void registerRunningContainer(ContainerId container, String host, int port) {}

  @Override
  public void registerContainerEnd(
      ContainerId container, ContainerEndReason reason, @Nullable String diagnostics) {}

  @Override
  public void onVertexStateUpdated(VertexStateUpdate update) {}

  @Override
  public void dagComplete(int dag) {}
}
