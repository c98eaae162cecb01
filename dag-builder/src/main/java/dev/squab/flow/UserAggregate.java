package dev.squab.flow;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.internal.schedule.Payloads;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.Type;
import dev.squab.value.Bytes;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Objects;

/** An {@link Aggregator} as the engine's aggregate function. */
record UserAggregate(
    @Override String name, @Override Type type, Fields fields, Aggregator<?, ?> aggregator)
    implements AggregateFunction {
  @Override
  public Accumulator open(TaskContext context) {
    return new States<>(aggregator, fields, new Field(name, type));
  }

  /**
   * A state for each group. Only serializing a state tells its size, so each is measured whenever
   * its count of additions has doubled, and small ones only by sample.
   */
  private static final class States<S extends Serializable> implements Accumulator {
    private static final int HEAP_PER_SERIALIZED_BYTE = 4;
    private static final int ALWAYS_MEASURED_FROM = 16;
    private static final int SAMPLE_INTERVAL = 64;

    private final class Slot {
      S state = aggregator.start();
      long additions;
      long bytes;
    }

    private final Aggregator<S, ?> aggregator;
    private final Fields fields;
    private final Field result;
    private final ArrayList<Slot> slots = new ArrayList<>();
    private final long[] sampledBytes = new long[ALWAYS_MEASURED_FROM];
    private long bytes;

    States(Aggregator<S, ?> aggregator, Fields fields, Field result) {
      this.aggregator = aggregator;
      this.fields = fields;
      this.result = result;
    }

    @Override
    public void reserve(int groupCount) {
      while (slots.size() < groupCount) {
        slots.add(new Slot());
      }
    }

    @Override
    public void add(int[] groups, Batch arguments) {
      for (int row = 0; row < arguments.size(); row++) {
        Slot slot = slots.get(groups[row]);
        slot.state = aggregator.add(slot.state, Row.read(fields, arguments, row));
        grew(slot, groups[row]);
      }
    }

    @Override
    public void merge(int[] groups, Vector states) throws IOException {
      for (int row = 0; row < states.size(); row++) {
        byte[] encoded = ((Bytes) Objects.requireNonNull(states.get(row))).array();
        @SuppressWarnings("unchecked") // Another copy of this aggregator wrote it.
        S other = (S) Payloads.decode(ByteBuffer.wrap(encoded), Serializable.class);
        Slot slot = slots.get(groups[row]);
        slot.state = aggregator.merge(slot.state, other);
        grew(slot, groups[row]);
      }
    }

    @Override
    public Vector states(int from, int to) {
      VectorBuilder states = new VectorBuilder(to - from);
      for (Slot slot : slots.subList(from, to)) {
        states.append(new Bytes(Payloads.encode(slot.state)));
      }
      return states.build();
    }

    @Override
    public Vector results(int from, int to) {
      VectorBuilder results = new VectorBuilder(to - from);
      for (Slot slot : slots.subList(from, to)) {
        results.append(Types.fit(aggregator.finish(slot.state), result));
      }
      return results.build();
    }

    @Override
    public long retainedBytes() {
      return bytes;
    }

    @Override
    public void clear() {
      slots.clear();
      slots.trimToSize();
      bytes = 0;
    }

    private void grew(Slot slot, int group) {
      if (Long.bitCount(++slot.additions) != 1) {
        return;
      }
      long size;
      if (slot.additions >= ALWAYS_MEASURED_FROM) {
        size = measure(slot);
      } else {
        int additions = (int) slot.additions;
        if (sampledBytes[additions] == 0 || group % SAMPLE_INTERVAL == 0) {
          sampledBytes[additions] = measure(slot);
        }
        size = sampledBytes[additions];
      }
      bytes += size - slot.bytes;
      slot.bytes = size;
    }

    private long measure(Slot slot) {
      return (long) HEAP_PER_SERIALIZED_BYTE * Payloads.encode(slot.state).length;
    }
  }
}
