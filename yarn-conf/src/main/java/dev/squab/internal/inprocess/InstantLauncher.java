package dev.squab.internal.inprocess;

import org.apache.tez.serviceplugins.api.ContainerLaunchRequest;
import org.apache.tez.serviceplugins.api.ContainerLauncher;
import org.apache.tez.serviceplugins.api.ContainerLauncherContext;
import org.apache.tez.serviceplugins.api.ContainerStopRequest;
import org.apache.tez.serviceplugins.api.TaskAttemptEndReason;

/** An in-process container is only a name, so it starts and stops at once. */
final class InstantLauncher extends ContainerLauncher {
  InstantLauncher(ContainerLauncherContext context) {
    super(context);
  }

  @Override
  public void launchContainer(ContainerLaunchRequest request) {
    getContext().containerLaunched(request.getContainerId());
  }

  @Override
  public void stopContainer(ContainerStopRequest request) {
    getContext()
        .containerCompleted(request.getContainerId(), 0, "", TaskAttemptEndReason.CONTAINER_EXITED);
  }
}
