package dev.squab.pig.translate;

import dev.squab.builtin.Comparisons;
import dev.squab.builtin.Tuples;
import dev.squab.expression.BagStep;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.plan.PlanBuilder;
import dev.squab.task.SquabException;
import dev.squab.type.BagType;
import dev.squab.value.ListBag;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOCross;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/** The operators inside a FOREACH's braces, each of which gives a bag for every row. */
final class NestedBlock {
  private final Statement statement;
  private final Scope scope;
  private final Map<Operator, Expression> translated = new HashMap<>();

  NestedBlock(Statement statement, Scope scope) {
    this.statement = statement;
    this.scope = scope;
  }

  /** The bag that an operator gives, which is empty rather than null. */
  Expression bag(LogicalRelationalOperator operator) throws IOException {
    Expression bag = translated.get(operator);
    if (bag == null) {
      bag = statement.shapes().note(translate(operator), Shape.BAG);
      translated.put(operator, bag);
    }
    return bag;
  }

  private Expression translate(LogicalRelationalOperator operator) throws IOException {
    if (operator instanceof LOInnerLoad load) {
      return load(Projections.translate(statement, scope.row(), load.getProjection()));
    } else if (operator instanceof LOCross) {
      return cross(Operators.inputs(operator));
    }
    Expression input = bag(Operators.input(operator));
    if (operator instanceof LOForEach forEach) {
      return ForEach.nested(statement, scope, input, forEach);
    }
    BagScope elements = new BagScope(statement, scope, input);
    Expressions expressions = new Expressions(statement, elements);
    if (operator instanceof LOFilter filter) {
      return elements.apply(new BagStep.Filter(expressions.translate(filter.getFilterPlan())));
    } else if (operator instanceof LODistinct) {
      return elements.apply(new BagStep.Distinct());
    } else if (operator instanceof LOLimit limit) {
      return elements.apply(new BagStep.Limit(Selections.count(statement, expressions, limit)));
    } else if (operator instanceof LOSort sort) {
      return Ordering.nested(statement, elements, sort);
    } else if (operator instanceof LOSplit) {
      return input;
    }
    throw new SquabException(operator.getName() + " cannot be nested in a FOREACH");
  }

  private Expression load(Expression field) {
    if (scope.shapeOf(field) == Shape.BAG) {
      return field;
    }
    PlanBuilder builder = statement.builder();
    Expression bag =
        field.type() instanceof BagType ? field : builder.call(Tuples.flatten(field.type()), field);
    return new Conditional(
        builder.call(Comparisons.isNull(), field),
        new Literal(ListBag.of(), bag.type()),
        bag,
        bag.type());
  }

  /** In Pig's order, where the first input varies fastest. */
  private Expression cross(List<LogicalRelationalOperator> inputs) throws IOException {
    Expression product = bag(inputs.get(0));
    LogicalSchema firstSchema = inputs.get(0).getSchema();
    LogicalSchema schema = firstSchema == null ? null : firstSchema.deepCopy();
    for (LogicalRelationalOperator input : inputs.subList(1, inputs.size())) {
      BagScope right = new BagScope(statement, scope, bag(input));
      BagScope left = new BagScope(statement, right, right.capture(product));
      Row rightRow = new Row.Packed(left.capture(right.row().whole()));
      Row pair =
          statement.concatenate(List.of(fit(left.row(), schema), fit(rightRow, input.getSchema())));
      product = right.apply(new BagStep.FlatMap(left.apply(new BagStep.Project(pair.whole()))));
      if (schema != null && pair instanceof Row.Fixed) {
        input.getSchema().getFields().forEach(schema::addField);
      } else {
        schema = null;
      }
    }
    return product;
  }

  private static Row fit(Row row, @Nullable LogicalSchema schema) {
    return schema == null ? row : row.fit(schema);
  }
}
