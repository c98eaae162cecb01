package dev.squab.internal.graph;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Orders the nodes of an acyclic graph. */
public final class Topological {
  private Topological() {}

  /** The roots and all that they reach, once each, and each after its inputs. */
  public static <T> List<T> order(List<T> roots, Function<T, ? extends Collection<T>> inputs) {
    // A stack of its own, since a long script makes a chain deeper than the thread's stack.
    Set<T> ordered = new LinkedHashSet<>();
    Deque<T> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      Optional<T> unseen =
          inputs.apply(pending.getFirst()).stream()
              .filter(input -> !ordered.contains(input))
              .findFirst();
      unseen.ifPresentOrElse(pending::addFirst, () -> ordered.add(pending.removeFirst()));
    }
    return List.copyOf(ordered);
  }
}
