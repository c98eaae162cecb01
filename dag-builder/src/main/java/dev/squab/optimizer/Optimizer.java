package dev.squab.optimizer;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.rule.AggregateBeforeGroupingSets;
import dev.squab.internal.rule.AggregateWithoutBags;
import dev.squab.internal.rule.MergeLimitWithSort;
import dev.squab.internal.rule.PruneColumns;
import dev.squab.internal.rule.PushFilterIntoProject;
import dev.squab.internal.rule.PushFilterThroughJoin;
import dev.squab.internal.rule.PushFilterThroughSort;
import dev.squab.internal.rule.PushLimitThroughProject;
import dev.squab.internal.rule.RemoveConstantKeys;
import dev.squab.internal.rule.RemoveIdentityProject;
import dev.squab.plan.Node;
import dev.squab.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Rewrites plans. Every job gets {@link #optimize}; a compiler may first {@link #apply} its own
 * rules.
 */
public final class Optimizer {
  private static final List<Rule> PUSH_DOWN =
      List.of(
          new PushFilterIntoProject(),
          new PushFilterThroughJoin(),
          new PushFilterThroughSort(),
          new PushLimitThroughProject(),
          new MergeLimitWithSort());

  private static final List<Rule> TIDY =
      List.of(new RemoveConstantKeys(), new RemoveIdentityProject());
  private static final List<Rule> AGGREGATE_EARLY = List.of(new AggregateBeforeGroupingSets());

  private Optimizer() {}

  public static Plan optimize(Plan plan) {
    // Pruning comes first too, so that a bag which nothing reads does not count as needed.
    Plan narrow = PruneColumns.in(apply(plan, PUSH_DOWN));
    Plan aggregated = apply(apply(AggregateWithoutBags.in(narrow), TIDY), AGGREGATE_EARLY);
    return apply(PruneColumns.in(aggregated), TIDY);
  }

  /** Applies a batch of rules, from the sources on, until none matches. */
  public static Plan apply(Plan plan, List<Rule> rules) {
    Map<Node, List<Node>> readers = plan.readers();
    Rewriting rewriting = new Rewriting(rules);
    return plan.rebuild(
        (original, inputs) -> {
          Node rewritten = rewriting.settle(original.withInputs(inputs));
          if (requireNonNull(readers.get(original)).size() > 1) {
            rewriting.shared.add(rewritten);
          }
          return rewritten;
        });
  }

  private static final class Rewriting {
    final List<Rule> rules;
    final Set<Node> shared = new HashSet<>();
    final Map<Node, Node> settled = new HashMap<>();

    Rewriting(List<Rule> rules) {
      this.rules = rules;
    }

    /** Rewrites a node, and the new nodes beneath it, until no rule matches. */
    Node settle(Node node) {
      Node known = settled.get(node);
      if (known != null) {
        return known;
      }
      List<Node> inputs = new ArrayList<>();
      for (Node input : node.inputs()) {
        inputs.add(settle(input));
      }
      Node result = improve(node.withInputs(inputs));
      settled.put(node, result);
      settled.put(result, result);
      return result;
    }

    private Node improve(Node node) {
      for (Rule rule : rules) {
        Optional<Node> better = rule.apply(node, shared::contains);
        if (better.isPresent()) {
          return settle(better.get());
        }
      }
      return node;
    }
  }
}
