package dev.squab.internal.inprocess;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.records.TezTaskAttemptID;
import org.apache.tez.runtime.RuntimeTask;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.TaskFailureType;
import org.apache.tez.runtime.api.events.TaskAttemptCompletedEvent;
import org.apache.tez.runtime.api.events.TaskAttemptFailedEvent;
import org.apache.tez.runtime.api.events.TaskAttemptKilledEvent;
import org.apache.tez.runtime.api.events.TaskStatusUpdateEvent;
import org.apache.tez.runtime.api.impl.EventMetaData;
import org.apache.tez.runtime.api.impl.EventMetaData.EventProducerConsumerType;
import org.apache.tez.runtime.api.impl.TezEvent;
import org.apache.tez.runtime.internals.api.TaskReporterInterface;
import org.apache.tez.runtime.task.ErrorReporter;
import org.apache.tez.runtime.task.TaskRunner2Result;
import org.apache.tez.serviceplugins.api.TaskAttemptEndReason;
import org.apache.tez.serviceplugins.api.TaskCommunicatorContext;
import org.apache.tez.serviceplugins.api.TaskHeartbeatRequest;
import org.apache.tez.serviceplugins.api.TaskHeartbeatResponse;
import org.jspecify.annotations.Nullable;

/** Carries one attempt's events to and from the master by plain calls. */
final class DirectReporter implements TaskReporterInterface {
  private static final long STATUS_NANOS = Duration.ofMillis(250).toNanos();

  private final TaskCommunicatorContext master;
  private final String container;
  private final List<TezEvent> outgoing = new ArrayList<>();
  private @Nullable RuntimeTask task;
  private @Nullable ErrorReporter runner;
  private long lastStatus = System.nanoTime();
  private boolean endReported;

  DirectReporter(TaskCommunicatorContext master, ContainerId container) {
    this.master = master;
    this.container = container.toString();
  }

  @Override
  public void registerTask(RuntimeTask started, ErrorReporter startedBy) {
    synchronized (this) {
      task = started;
      runner = startedBy;
    }
    beat();
  }

  /** Trades events with the master, and stops the task if the master no longer wants it. */
  void beat() {
    // The runner is called outside this object's lock, as it calls in while holding its own.
    ErrorReporter current = runner();
    if (current == null) {
      return;
    }
    try {
      if (!exchangeWhileRunning()) {
        current.shutdownRequested();
      }
    } catch (IOException | TezException | RuntimeException e) {
      current.reportError(e);
    }
  }

  /** Makes sure that the master hears of an end that the runner keeps to itself. */
  synchronized void ended(TezTaskAttemptID attempt, TaskRunner2Result result) {
    if (!endReported && result.getError() != null) {
      master.taskFailed(
          attempt,
          TaskFailureType.NON_FATAL,
          TaskAttemptEndReason.COMMUNICATION_ERROR,
          describe(null, result.getError()));
    }
  }

  @Override
  public synchronized void addEvents(TezTaskAttemptID attempt, Collection<TezEvent> events) {
    outgoing.addAll(events);
  }

  @Override
  public boolean taskSucceeded(TezTaskAttemptID attempt) throws IOException, TezException {
    return reportEnd(new TaskAttemptCompletedEvent());
  }

  @Override
  public boolean taskFailed(
      TezTaskAttemptID attempt,
      TaskFailureType type,
      Throwable cause,
      @Nullable String diagnostics,
      @Nullable EventMetaData source)
      throws IOException, TezException {
    return reportEnd(new TaskAttemptFailedEvent(describe(diagnostics, cause), type));
  }

  @Override
  public boolean taskKilled(
      TezTaskAttemptID attempt,
      Throwable cause,
      @Nullable String diagnostics,
      @Nullable EventMetaData source)
      throws IOException, TezException {
    return reportEnd(new TaskAttemptKilledEvent(describe(diagnostics, cause)));
  }

  @Override
  public boolean canCommit(TezTaskAttemptID attempt) throws IOException {
    return master.canCommit(attempt);
  }

  @Override
  public synchronized void unregisterTask(TezTaskAttemptID attempt) {
    task = null;
    runner = null;
  }

  @Override
  public void shutdown() {}

  private synchronized @Nullable ErrorReporter runner() {
    return runner;
  }

  private synchronized boolean exchangeWhileRunning() throws IOException, TezException {
    if (task == null || endReported || task.isTaskDone()) {
      return true;
    }
    if (System.nanoTime() - lastStatus >= STATUS_NANOS) {
      lastStatus = System.nanoTime();
      addStatus(task);
    }
    TaskHeartbeatResponse response = send(task, task.getMaxEventsToHandle());
    task.setNextFromEventId(response.getNextFromEventId());
    task.setNextPreRoutedEventId(response.getNextPreRoutedEventId());
    task.handleEvents(response.getEvents());
    return !response.isShouldDie();
  }

  private synchronized boolean reportEnd(Event end) throws IOException, TezException {
    if (task == null || endReported) {
      return false;
    }
    addStatus(task);
    add(task, end);
    boolean wanted = !send(task, 0).isShouldDie();
    endReported = true;
    return wanted;
  }

  private void addStatus(RuntimeTask of) {
    if (of.hasInitialized()) {
      add(
          of,
          new TaskStatusUpdateEvent(
              of.getCounters(),
              of.getProgress(),
              of.getTaskStatistics(),
              of.getAndClearProgressNotification()));
    }
  }

  private void add(RuntimeTask from, Event event) {
    outgoing.add(
        new TezEvent(
            event,
            new EventMetaData(
                EventProducerConsumerType.SYSTEM,
                from.getVertexName(),
                "",
                from.getTaskAttemptID())));
  }

  private TaskHeartbeatResponse send(RuntimeTask from, int eventsWanted)
      throws IOException, TezException {
    TaskHeartbeatResponse response =
        master.heartbeat(
            new TaskHeartbeatRequest(
                container,
                from.getTaskAttemptID(),
                new ArrayList<>(outgoing),
                from.getNextFromEventId(),
                from.getNextPreRoutedEventId(),
                eventsWanted));
    outgoing.clear();
    return response;
  }

  private static String describe(@Nullable String diagnostics, Throwable cause) {
    return (diagnostics == null ? "" : diagnostics + ":") + Throwables.getStackTraceAsString(cause);
  }
}
