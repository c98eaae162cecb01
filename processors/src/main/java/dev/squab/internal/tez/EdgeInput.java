package dev.squab.internal.tez;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.tez.runtime.api.AbstractLogicalInput;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.InputContext;
import org.apache.tez.runtime.api.Reader;
import org.apache.tez.runtime.api.events.DataMovementEvent;
import org.apache.tez.runtime.api.events.InputFailedEvent;
import org.apache.tez.runtime.api.events.InputReadErrorEvent;

/** A task's end of the edge from one earlier vertex. It collects that vertex's manifests. */
public final class EdgeInput extends AbstractLogicalInput {
  /** One attempt's word on where its files are. */
  record Offer(int task, int attempt, ByteBuffer manifest) {}

  /** By task and then attempt: with speculation, two attempts of a task may finish. */
  private final Map<Integer, NavigableMap<Integer, Offer>> offers = new TreeMap<>();

  public EdgeInput(InputContext context, int physicalInputs) {
    super(context, physicalInputs);
  }

  /** Waits until every producer has a standing offer, and returns them in task order. */
  synchronized List<Offer> awaitOffers() throws InterruptedException {
    while (offers.size() < getNumPhysicalInputs()) {
      wait();
    }
    return offers.values().stream().map(attempts -> attempts.firstEntry().getValue()).toList();
  }

  /** Has the master run the offer's task again, without waiting for other complaints. */
  void reportLost(Offer offer, String reason) {
    String host = getContext().getExecutionContext().getHostName();
    getContext()
        .sendEvents(
            List.of(
                InputReadErrorEvent.create(reason, offer.task, offer.attempt, false, true, host)));
  }

  @Override
  public synchronized void handleEvents(List<Event> events) {
    for (Event event : events) {
      if (event instanceof DataMovementEvent moved) {
        Offer offer = new Offer(moved.getTargetIndex(), moved.getVersion(), moved.getUserPayload());
        offers.computeIfAbsent(offer.task, task -> new TreeMap<>()).put(offer.attempt, offer);
      } else if (event instanceof InputFailedEvent failed) {
        NavigableMap<Integer, Offer> attempts = offers.get(failed.getTargetIndex());
        if (attempts != null
            && attempts.remove(failed.getVersion()) != null
            && attempts.isEmpty()) {
          offers.remove(failed.getTargetIndex());
        }
      }
    }
    notifyAll();
  }

  @Override
  public List<Event> initialize() {
    getContext().requestInitialMemory(0, null);
    return List.of();
  }

  @Override
  public void start() {}

  @Override
  public Reader getReader() {
    throw new UnsupportedOperationException("rows come from shuffle files");
  }

  @Override
  public List<Event> close() {
    return List.of();
  }
}
