package dev.squab.internal.tez;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Statistics;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.schedule.Payloads;
import dev.squab.internal.schedule.Schedule;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.tez.dag.api.InputDescriptor;
import org.apache.tez.dag.api.TaskLocationHint;
import org.apache.tez.dag.api.VertexManagerPlugin;
import org.apache.tez.dag.api.VertexManagerPluginContext;
import org.apache.tez.dag.api.VertexManagerPluginContext.ScheduleTaskRequest;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.TaskAttemptIdentifier;
import org.apache.tez.runtime.api.TaskIdentifier;
import org.apache.tez.runtime.api.events.CustomProcessorEvent;
import org.apache.tez.runtime.api.events.VertexManagerEvent;

/**
 * Runs in the master, for each stage. When every producer has said what it wrote, it sizes the
 * stage, gives each task its assignment, and starts them.
 */
public final class StageManager extends VertexManagerPlugin {
  /** The manager's payload. */
  public record Orders(Schedule schedule, Wiring wiring) implements Serializable {}

  /** By vertex and then task. */
  private final Map<String, Map<Integer, TezShuffle.Written>> written = new HashMap<>();

  private boolean started;
  private boolean scheduled;

  public StageManager(VertexManagerPluginContext context) {
    super(context);
  }

  @Override
  public void initialize() {
    getContext().vertexReconfigurationPlanned();
  }

  @Override
  public synchronized void onVertexStarted(List<TaskAttemptIdentifier> completions)
      throws IOException {
    started = true;
    scheduleWhenReady();
  }

  @Override
  public synchronized void onVertexManagerEventReceived(VertexManagerEvent event)
      throws IOException {
    TaskIdentifier task = event.getProducerAttemptIdentifier().getTaskIdentifier();
    written
        .computeIfAbsent(task.getVertexIdentifier().getName(), vertex -> new TreeMap<>())
        .put(
            task.getIdentifier(),
            Payloads.decode(event.getUserPayload(), TezShuffle.Written.class));
    scheduleWhenReady();
  }

  @Override
  public void onSourceTaskCompleted(TaskAttemptIdentifier attempt) {}

  @Override
  public void onRootVertexInitialized(
      String input, InputDescriptor descriptor, List<Event> events) {}

  private void scheduleWhenReady() throws IOException {
    VertexManagerPluginContext context = getContext();
    if (scheduled
        || !started
        || !context.getInputVertexEdgeProperties().keySet().stream().allMatch(this::isDone)) {
      return;
    }
    scheduled = true;
    Orders orders = Payloads.decode(context.getUserPayload().getPayload(), Orders.class);
    List<Assignment> assignments =
        orders.schedule.assign(exchange -> statistics(exchange, orders.wiring));
    if (assignments.size() != context.getVertexNumTasks(context.getVertexName())) {
      context.reconfigureVertex(assignments.size(), null, null);
    }
    context.doneReconfiguringVertex();
    List<ScheduleTaskRequest> requests = new ArrayList<>();
    for (Assignment assignment : assignments) {
      int task = requests.size();
      context.sendEventToProcessor(
          List.of(CustomProcessorEvent.create(ByteBuffer.wrap(Payloads.encode(assignment)))), task);
      Set<String> hosts = new HashSet<>(assignment.hosts());
      requests.add(
          ScheduleTaskRequest.create(
              task, hosts.isEmpty() ? null : TaskLocationHint.createTaskLocationHint(hosts, null)));
    }
    context.scheduleTasks(requests);
  }

  private boolean isDone(String vertex) {
    return written.getOrDefault(vertex, Map.of()).size() == getContext().getVertexNumTasks(vertex);
  }

  private List<Statistics> statistics(Exchange exchange, Wiring wiring) {
    return wiring.producersOf(exchange).stream()
        .flatMap(vertex -> requireNonNull(written.get(vertex)).values().stream())
        .map(task -> task.byExchange().getOrDefault(exchange.id(), Statistics.EMPTY))
        .toList();
  }
}
