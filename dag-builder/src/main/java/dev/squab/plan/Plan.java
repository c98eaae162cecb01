package dev.squab.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A dataflow: its {@link Operation.Store} nodes, and through them all that they read. */
public record Plan(List<Node> stores) {
  public Plan {
    stores = List.copyOf(stores);
  }

  /** Every node once, each after its inputs. */
  public List<Node> nodes() {
    // A stack of its own, since a long script makes a chain deeper than the thread's stack.
    Set<Node> ordered = new LinkedHashSet<>();
    Deque<Node> pending = new ArrayDeque<>(stores);
    while (!pending.isEmpty()) {
      Optional<Node> unseen =
          pending.getFirst().inputs().stream()
              .filter(input -> !ordered.contains(input))
              .findFirst();
      unseen.ifPresentOrElse(pending::addFirst, () -> ordered.add(pending.removeFirst()));
    }
    return List.copyOf(ordered);
  }

  /** For every node, those that read it: one entry for each use. */
  public Map<Node, List<Node>> readers() {
    Map<Node, List<Node>> readers = new HashMap<>();
    for (Node node : nodes()) {
      readers.put(node, new ArrayList<>());
      node.inputs().forEach(input -> requireNonNull(readers.get(input)).add(node));
    }
    return readers;
  }
}
