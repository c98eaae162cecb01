package dev.squab.optimizer;

import dev.squab.plan.Node;
import java.util.Optional;
import java.util.function.Predicate;

/** A local rewrite of a plan that leaves its rows as they are. */
@FunctionalInterface
public interface Rule {
  /**
   * Gives a better node with the same columns, or nothing. It must not match its own result
   * forever.
   *
   * @param isShared whether a node has other readers too, so that rebuilding it would compute it
   *     twice
   */
  Optional<Node> apply(Node node, Predicate<Node> isShared);
}
