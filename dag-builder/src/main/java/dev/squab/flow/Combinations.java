package dev.squab.flow;

import dev.squab.builtin.Comparisons;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.plan.JoinHint;
import dev.squab.plan.JoinKind;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.SquabException;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Plans the steps that match two pipes' fields by name. */
final class Combinations {
  private Combinations() {}

  static Pipe union(Pipe first, Pipe second) {
    List<String> names = first.fields().names();
    if (!Set.copyOf(names).equals(Set.copyOf(second.fields().names()))) {
      throw Caller.mistake(
          "a union needs the same fields on both sides, not %s and %s"
              .formatted(first.fields(), second.fields()));
    }
    PlanBuilder builder = first.scope().builder();
    Node left = builder.project(first.node, widened(names, first, second), names);
    Node right = builder.project(second.node, widened(names, second, first), names);
    return first.then(builder.union(List.of(left, right)), second.traps);
  }

  static Pipe join(JoinKind kind, Pipe left, Pipe right, List<String> keys) {
    Node joined = pair(kind, left, right, keys);
    Scope scope = left.scope();
    Function<String, Expression> fromRight =
        name -> joined.column(left.fields().size() + right.fields().index(name));

    List<String> names = new ArrayList<>(left.fields().names());
    List<Expression> columns = new ArrayList<>(left.node.columns());
    if (kind.keepsRight()) {
      for (String key : keys) {
        int index = left.fields().index(key);
        Expression other = fromRight.apply(key);
        columns.set(
            index, kind.keepsLeft() ? either(scope, columns.get(index), other, key) : other);
      }
    }
    for (String name : right.fields().names()) {
      if (!keys.contains(name)) {
        names.add(name);
        columns.add(fromRight.apply(name));
      }
    }
    return left.then(scope.builder().project(joined, columns, names), right.traps);
  }

  /** A key that matched is not null, so a null one on the right marks an unmatched row. */
  static Pipe antiJoin(Pipe left, Pipe right, List<String> keys) {
    Node joined = pair(JoinKind.LEFT, left, right.select(keys).distinct(), keys);
    PlanBuilder builder = PlanBuilder.at(joined.origin());
    int width = left.fields().size();
    Node unmatched =
        builder.filter(joined, builder.call(Comparisons.isNull(), joined.column(width)));
    return left.then(builder.select(unmatched, PlanBuilder.indexes(0, width)), right.traps);
  }

  /** A pipe's fields, each in the type that it has in common with its namesake in the other. */
  static List<Expression> widened(List<String> names, Pipe pipe, Pipe other) {
    Scope scope = pipe.scope();
    List<Expression> columns = new ArrayList<>();
    for (String name : names) {
      Column column = pipe.fields().column(name);
      Type type =
          Types.common(column.type(), other.fields().column(name).type())
              .orElseThrow(
                  () ->
                      Caller.mistake(
                          "the field %s has different types in %s and %s"
                              .formatted(
                                  SquabException.quote(name), pipe.fields(), other.fields())));
      columns.add(scope.cast(column, type));
    }
    return columns;
  }

  /** The key of whichever side a row of a full join has. */
  private static Expression either(Scope scope, Expression left, Expression right, String key) {
    Type type = Types.common(left.type(), right.type()).orElseThrow();
    return scope.either(scope.cast(left, type, key), scope.cast(right, type, key));
  }

  private static Node pair(JoinKind kind, Pipe left, Pipe right, List<String> keys) {
    return left.scope()
        .builder()
        .join(
            kind,
            new PlanBuilder.Joined(left.node, widened(keys, left, right)),
            new PlanBuilder.Joined(right.node, widened(keys, right, left)),
            JoinHint.NONE,
            Tasks.AUTOMATIC);
  }
}
