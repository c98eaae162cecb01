package dev.squab.plan;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.graph.Topological;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A dataflow: its {@link Operation.Store} nodes, and through them all that they read. */
public record Plan(List<Node> stores) {
  public Plan {
    stores = List.copyOf(stores);
  }

  /** Every node once, each after its inputs. */
  public List<Node> nodes() {
    return Topological.order(stores, Node::inputs);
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

  /**
   * Makes a new plan from the sources on. The function gets each node once, with what it gave for
   * that node's inputs.
   */
  public Plan rebuild(BiFunction<Node, List<Node>, Node> replacement) {
    Map<Node, Node> rebuilt = new HashMap<>();
    for (Node node : nodes()) {
      rebuilt.put(node, replacement.apply(node, node.inputs().stream().map(rebuilt::get).toList()));
    }
    return new Plan(stores.stream().map(rebuilt::get).toList());
  }
}
