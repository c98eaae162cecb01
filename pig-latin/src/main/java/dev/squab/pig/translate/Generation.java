package dev.squab.pig.translate;

import dev.squab.builtin.Tuples;
import dev.squab.expression.Expression;
import dev.squab.plan.PlanBuilder;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/**
 * A GENERATE clause in three steps: compute each item once, explode those that are flattened and
 * may be bags, and lay the fields side by side.
 */
final class Generation {
  private final Statement statement;
  private final List<Item> items = new ArrayList<>();

  /**
   * One expression of the clause.
   *
   * @param exploded whether the value is a bag, each of whose elements makes a row
   * @param spread whether the value, or each element, is a tuple that gives its fields
   * @param schema what a spread tuple is cut or padded to; null to give the fields that it has
   */
  private record Item(
      Expression value, boolean exploded, boolean spread, @Nullable LogicalSchema schema) {}

  Generation(Statement statement, Scope scope, LOForEach forEach) throws IOException {
    this.statement = statement;
    LOGenerate generate = Operators.generate(forEach);
    DeclaredWidths widths = new DeclaredWidths(forEach);
    Expressions expressions = new Expressions(statement, scope);
    for (int i = 0; i < generate.getOutputPlans().size(); i++) {
      LogicalExpression written = Operators.root(generate.getOutputPlans().get(i));
      Expression value = expressions.translate(written);
      if (Projections.isRange(written)) {
        items.add(new Item(value, false, true, widths.of(i, value, Shape.DOUBTFUL)));
      } else if (generate.getFlattenFlags()[i]) {
        Shape shape = scope.shapeOf(value);
        items.add(flattened(value, shape, widths.of(i, value, shape), widths.ofNull(i, value)));
      } else {
        items.add(new Item(value, false, false, null));
      }
    }
  }

  /** Whether {@link #row} reads a value more than once, so that it has to be computed before. */
  boolean spreads() {
    return items.stream().anyMatch(Item::spread);
  }

  List<Expression> values() {
    return items.stream().map(Item::value).toList();
  }

  /** The positions of the bags among the {@link #values}, from the one that varies slowest. */
  List<Integer> bags() {
    return IntStream.range(0, items.size()).filter(i -> items.get(i).exploded).boxed().toList();
  }

  /** The generated row, given the {@link #values} with an element in the place of each bag. */
  Row row(List<Expression> values) {
    List<Row> parts = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      Row part = item.spread ? Row.inside(values.get(i)) : Row.Fixed.of(values.get(i));
      parts.add(item.schema == null ? part : part.fit(item.schema));
    }
    return statement.concatenate(parts);
  }

  /** FLATTEN goes by the class of the value, whatever was declared. */
  private Item flattened(
      Expression value, Shape shape, @Nullable LogicalSchema schema, int declaredWidth) {
    Type type = value.type();
    if (shape == Shape.BAG) {
      return new Item(value, true, true, schema);
    } else if (shape == Shape.TUPLE
        || (shape == Shape.AS_DECLARED && type instanceof TupleType && schema != null)) {
      return new Item(value, false, true, schema);
    } else if (shape != Shape.DOUBTFUL
        && type instanceof ScalarType
        && type != ScalarType.UNTYPED) {
      return new Item(value, false, false, null);
    }
    PlanBuilder builder = statement.builder();
    Expression padded =
        schema == null && declaredWidth > 1
            ? builder.call(new NullAsFields(type, declaredWidth), value)
            : value;
    return new Item(builder.call(Tuples.flatten(type), padded), true, true, schema);
  }
}
