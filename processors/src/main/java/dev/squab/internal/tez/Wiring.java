package dev.squab.internal.tez;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.exchange.Exchange;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** For each exchange that a stage reads, the vertices that write to it, in reading order. */
public record Wiring(Map<Integer, List<String>> producers) implements Serializable {
  List<String> producersOf(Exchange exchange) {
    return requireNonNull(producers.get(exchange.id()));
  }
}
