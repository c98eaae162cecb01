package dev.squab.internal.tez;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.tez.runtime.api.AbstractLogicalOutput;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.OutputContext;
import org.apache.tez.runtime.api.Writer;
import org.apache.tez.runtime.api.events.DataMovementEvent;
import org.apache.tez.runtime.api.events.VertexManagerEvent;

/**
 * A task's end of the edge to one later vertex. It tells its tasks where the rows are, and its
 * manager how many.
 */
public final class EdgeOutput extends AbstractLogicalOutput {
  private List<Event> events = List.of();

  public EdgeOutput(OutputContext context, int physicalOutputs) {
    super(context, physicalOutputs);
  }

  void announce(byte[] manifest, byte[] statistics) {
    events =
        List.of(
            DataMovementEvent.create(0, ByteBuffer.wrap(manifest)),
            VertexManagerEvent.create(
                getContext().getDestinationVertexName(), ByteBuffer.wrap(statistics)));
  }

  @Override
  public List<Event> initialize() {
    getContext().requestInitialMemory(0, null);
    return List.of();
  }

  @Override
  public void start() {}

  @Override
  public Writer getWriter() {
    throw new UnsupportedOperationException("rows go to shuffle files");
  }

  @Override
  public void handleEvents(List<Event> outputEvents) {}

  @Override
  public List<Event> close() {
    return events;
  }
}
