package dev.squab.internal.exchange;

import dev.squab.internal.memory.Workspace;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Writes one task's rows to an exchange, a file each time its memory is full. */
public interface ExchangeWriter extends BatchConsumer {
  /** Writes the last file, and offers them all. Returns their size. */
  long finish() throws IOException;

  static ExchangeWriter open(Exchange exchange, Shuffle shuffle, Workspace workspace) {
    return exchange.routing() instanceof Exchange.Ordered ordered
        ? new RunWriter(exchange, ordered, shuffle, workspace)
        : new PartitionWriter(
            exchange, (Exchange.Unordered) exchange.routing(), shuffle, workspace);
  }
}
