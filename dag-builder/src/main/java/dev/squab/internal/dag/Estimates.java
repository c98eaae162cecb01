package dev.squab.internal.dag;

import static java.util.Objects.requireNonNull;

import dev.squab.expression.Literal;
import dev.squab.io.Split;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.Plan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * How many bytes each node gives. These only pick strategies that can be revised, or survived, when
 * the real sizes are known.
 */
final class Estimates {
  private static final double BYTES_PER_VALUE = 32;
  private static final double KEPT_BY_FILTER = 0.5;
  private static final double KEPT_BY_AGGREGATE = 0.25;

  /** {@code atMost} is infinite after anything that can multiply rows. */
  record Size(double likely, double atMost) {
    Size shrunk(double share) {
      return new Size(likely * share, atMost);
    }
  }

  private final Map<Node, Size> sizes = new HashMap<>();

  Estimates(Plan plan, Function<Node, List<Split>> splits) {
    for (Node node : plan.nodes()) {
      if (node.operation() instanceof Operation.Scan) {
        double bytes = splits.apply(node).stream().mapToLong(Split::expandedBytes).sum();
        sizes.put(node, new Size(bytes, bytes));
      } else {
        sizes.put(node, estimate(node));
      }
    }
  }

  Size of(Node node) {
    return requireNonNull(sizes.get(node));
  }

  private Size estimate(Node node) {
    Operation operation = node.operation();
    Size inputs =
        new Size(
            node.inputs().stream().mapToDouble(input -> of(input).likely).sum(),
            node.inputs().stream().mapToDouble(input -> of(input).atMost).sum());
    if (operation instanceof Operation.Project project) {
      BitSet read = new BitSet();
      project.expressions().forEach(expression -> read.or(expression.columns()));
      return inputs.shrunk((1.0 + read.cardinality()) / (1 + node.input().schema().size()));
    } else if (operation instanceof Operation.Filter) {
      return inputs.shrunk(KEPT_BY_FILTER);
    } else if (operation instanceof Operation.Aggregate aggregate) {
      return aggregate.keys().isEmpty() ? rows(1, node, inputs) : inputs.shrunk(KEPT_BY_AGGREGATE);
    } else if (operation instanceof Operation.Sort sort) {
      return rows((double) sort.limit(), node, inputs);
    } else if (operation instanceof Operation.Limit limit
        && limit.count() instanceof Literal literal
        && literal.value() instanceof Number count) {
      return rows(count.doubleValue(), node, inputs);
    } else if (operation instanceof Operation.Join join && join.leftKeys().isEmpty()) {
      double product = of(node.input()).likely * of(node.inputs().get(1)).likely / BYTES_PER_VALUE;
      return new Size(Math.min(product, Long.MAX_VALUE), Double.POSITIVE_INFINITY);
    }
    boolean multiplies =
        operation instanceof Operation.Join
            || operation instanceof Operation.Explode
            || operation instanceof Operation.Apply;
    return multiplies ? new Size(inputs.likely, Double.POSITIVE_INFINITY) : inputs;
  }

  private static Size rows(double count, Node node, Size input) {
    double bytes = count * (1 + node.schema().size()) * BYTES_PER_VALUE;
    return new Size(Math.min(bytes, input.likely), Math.min(bytes, input.atMost));
  }
}
