package dev.squab.internal.rule;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.internal.operator.NullKeyTag;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the aggregation that stands in for one grouping: its keys, nulls for its bags, and then
 * the reductions' results.
 *
 * <p>Each input is one branch, and so are the distinct elements of each chain that has a DISTINCT.
 * Several branches are united, each with its own element column and a flag that marks its rows.
 */
final class Aggregation {
  /** Rows of keys, and then an element. */
  private record Branch(int input, @Nullable BagChain distinctOf) {}

  private final Node grouping;
  private final Operation.Group group;
  private final List<Node> inputs;
  private final List<BagUses.Reduction> reductions;
  private final PlanBuilder builder;
  private final int keyCount;

  Aggregation(
      Node grouping, Operation.Group group, List<Node> inputs, List<BagUses.Reduction> reductions) {
    this.grouping = grouping;
    this.group = group;
    this.inputs = inputs;
    this.reductions = reductions;
    this.builder = PlanBuilder.at(grouping.origin());
    this.keyCount = group.inputs().get(0).keys().size();
  }

  Node build() {
    List<Branch> branches = branches();
    List<Node> rows = branches.stream().map(this::rows).toList();
    Node united = rows.size() == 1 ? rows.get(0) : unite(branches, rows);
    List<Expression> keys = new ArrayList<>(united.columns().subList(0, keyCount));
    if (inputs.size() > 1) {
      keys.add(united.column(united.schema().size() - 1));
    }
    List<AggregateCall> calls = new ArrayList<>();
    for (BagUses.Reduction reduction : reductions) {
      BagChain chain = reduction.chain();
      int element = keyCount + 2 * branches.indexOf(new Branch(chain.input(), chain.distinctOf()));
      Expression passes = Expressions.remap(chain.passes(), column -> element);
      calls.add(
          new AggregateCall(
              reduction.step().function(),
              reduction.step().expressions().stream()
                  .map(argument -> Expressions.remap(chain.onElement(argument), column -> element))
                  .toList(),
              rows.size() == 1 ? passes : BagChain.guarded(united.column(element + 1), passes),
              reduction.origin()));
    }
    Node aggregated = builder.aggregate(united, keys, calls, group.tasks());
    List<Expression> columns = new ArrayList<>(aggregated.columns().subList(0, keyCount));
    grouping
        .columns()
        .subList(keyCount, keyCount + inputs.size())
        .forEach(bag -> columns.add(new Literal(null, bag.type())));
    columns.addAll(aggregated.columns().subList(keys.size(), aggregated.schema().size()));
    return builder.project(aggregated, columns);
  }

  private List<Branch> branches() {
    Set<Branch> branches = new LinkedHashSet<>();
    reductions.forEach(
        reduction ->
            branches.add(new Branch(reduction.chain().input(), reduction.chain().distinctOf())));
    for (int index = 0; index < inputs.size(); index++) {
      int input = index;
      // A key makes a group even if a filter leaves it no elements.
      if (branches.stream()
          .noneMatch(
              branch ->
                  branch.input == input
                      && (branch.distinctOf == null || branch.distinctOf.conditions().isEmpty()))) {
        branches.add(new Branch(input, null));
      }
    }
    return List.copyOf(branches);
  }

  private Node rows(Branch branch) {
    Operation.GroupInput side = group.inputs().get(branch.input);
    List<Integer> columns = new ArrayList<>(side.keys());
    columns.add(side.element());
    Node rows = builder.select(inputs.get(branch.input), columns);
    BagChain chain = branch.distinctOf;
    if (chain == null) {
      return rows;
    }
    if (!chain.conditions().isEmpty()) {
      rows = builder.filter(rows, Expressions.remap(chain.passes(), column -> keyCount));
    }
    List<Expression> keys = new ArrayList<>(rows.columns().subList(0, keyCount));
    keys.add(Expressions.remap(chain.element(), column -> keyCount));
    return builder.aggregate(rows, keys, List.of(), Tasks.AUTOMATIC);
  }

  private Node unite(List<Branch> branches, List<Node> rows) {
    List<Node> padded = new ArrayList<>();
    for (Node own : rows) {
      List<Expression> keys = own.columns().subList(0, keyCount);
      List<Expression> columns = new ArrayList<>(keys);
      for (int other = 0; other < rows.size(); other++) {
        boolean mine = other == padded.size();
        columns.add(
            mine
                ? own.column(keyCount)
                : new Literal(null, rows.get(other).schema().type(keyCount)));
        columns.add(new Literal(mine, ScalarType.BOOLEAN));
      }
      columns.add(
          new Call(new NullKeyTag(branches.get(padded.size()).input), keys, grouping.origin()));
      padded.add(builder.project(own, columns));
    }
    return builder.union(padded);
  }
}
