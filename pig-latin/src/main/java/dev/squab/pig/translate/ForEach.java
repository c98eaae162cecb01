package dev.squab.pig.translate;

import dev.squab.expression.BagStep;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.TupleField;
import dev.squab.function.Transform;
import dev.squab.plan.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pig.newplan.logical.relational.LOForEach;

/** FOREACH, over a relation and over a bag. */
final class ForEach {
  private ForEach() {}

  static Relation translate(Statement statement, LOForEach forEach) throws IOException {
    Relation input = statement.input();
    Optional<Transform> lastCall =
        statement.script().bridge().endOfInput(Operators.generate(forEach), input.node().schema());
    if (lastCall.isPresent()) {
      input = input.with(statement.builder().apply(input.node(), lastCall.get()));
    }
    RelationScope scope = new RelationScope(statement, input);
    Generation generation = new Generation(statement, scope, forEach);
    if (!generation.spreads()) {
      return statement.output(scope.node(), generation.row(generation.values()));
    }
    Node node = statement.builder().project(scope.node(), generation.values());
    for (int bag : generation.bags()) {
      node = statement.builder().explode(node, bag);
    }
    return statement.output(node, generation.row(node.columns()));
  }

  static Expression nested(Statement statement, Scope outer, Expression bag, LOForEach forEach)
      throws IOException {
    BagScope scope = new BagScope(statement, outer, bag);
    Generation generation = new Generation(statement, scope, forEach);
    if (!generation.spreads()) {
      return scope.apply(new BagStep.Project(generation.row(generation.values()).whole()));
    }
    int width = generation.values().size();
    scope = project(statement, outer, scope, generation.values());
    for (int position : generation.bags()) {
      scope = new BagScope(statement, outer, explode(statement, scope, position, width));
    }
    return scope.apply(new BagStep.Project(generation.row(fields(scope.row(), width)).whole()));
  }

  private static BagScope project(
      Statement statement, Scope outer, BagScope scope, List<Expression> values) {
    return new BagScope(statement, outer, scope.apply(new BagStep.Project(MakeTuple.of(values))));
  }

  /** Replaces each tuple with one for every element of the bag at the given position. */
  private static Expression explode(Statement statement, BagScope scope, int position, int width) {
    Expression tuple = scope.row().whole();
    BagScope inner = new BagScope(statement, scope, TupleField.of(tuple, position));
    List<Expression> fields = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      fields.add(i == position ? inner.row().whole() : inner.capture(TupleField.of(tuple, i)));
    }
    return scope.apply(new BagStep.FlatMap(inner.apply(new BagStep.Project(MakeTuple.of(fields)))));
  }

  private static List<Expression> fields(Row row, int width) {
    return IntStream.range(0, width)
        .<Expression>mapToObj(i -> TupleField.of(row.whole(), i))
        .toList();
  }
}
