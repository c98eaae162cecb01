package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Bound;
import dev.squab.internal.exchange.Slice;
import dev.squab.io.Split;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One task's share of its stage's input. The master decides it once, for all attempts. */
public sealed interface Assignment extends Serializable {
  /** The hosts on which the task would best run. */
  default List<String> hosts() {
    return List.of();
  }

  /** Splits of a source. They stay serialized in the master, which need not know their classes. */
  record Splits(byte[] serialized, @Override List<String> hosts) implements Assignment {
    public static Splits of(List<Split> splits) {
      List<String> hosts = splits.isEmpty() ? List.of() : List.copyOf(splits.get(0).hosts());
      return new Splits(Payloads.encode(splits.toArray(Split[]::new)), hosts);
    }

    public List<Split> splits() throws IOException {
      return List.of(Payloads.decode(ByteBuffer.wrap(serialized), Split[].class));
    }
  }

  /**
   * Parts of unordered exchanges. A round has a slice of each exchange, and shares no key with the
   * task's other rounds, so it can be worked off on its own, in tables that fit the caches.
   */
  record Rounds(List<List<Slice>> rounds) implements Assignment {}

  /** A range of an ordered exchange. Null is no bound. */
  record Range(@Nullable Bound lower, @Nullable Bound upper) implements Assignment {}
}
