package dev.squab.pig.translate;

import static java.util.Objects.requireNonNull;

import dev.squab.builtin.Tuples;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.task.Origin;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;

/** One of Pig's relational operators in translation, whose inputs have been translated. */
final class Statement {
  private final Script script;
  private final LogicalRelationalOperator operator;
  private final Origin origin;

  Statement(Script script, LogicalRelationalOperator operator) {
    this.script = script;
    this.operator = operator;
    this.origin = Origins.of(operator);
  }

  Script script() {
    return script;
  }

  Shapes shapes() {
    return script.shapes();
  }

  Origin origin() {
    return origin;
  }

  PlanBuilder builder() {
    return PlanBuilder.at(origin);
  }

  Relation relation(Operator translated) {
    return requireNonNull(script.relations().get(translated));
  }

  List<Relation> inputs() {
    return Operators.inputs(operator).stream().map(this::relation).toList();
  }

  Relation input() {
    return relation(Operators.input(operator));
  }

  /** This statement's relation, from the row that it computes from a node's columns. */
  Relation output(Node input, Row row) throws FrontendException {
    List<String> names = new ArrayList<>();
    if (operator.getSchema() != null) {
      for (LogicalFieldSchema field : operator.getSchema().getFields()) {
        names.add(field.alias == null ? "$" + names.size() : field.alias);
      }
    }
    return Relation.of(builder(), input, row, names);
  }

  /** What PARALLEL or {@code default_parallel} asks for. */
  Tasks tasks() {
    int requested = operator.getRequestedParallelism();
    return Tasks.exactly(Math.max(0, requested > 0 ? requested : script.context().defaultParallel));
  }

  /** The same, with PARTITION BY, which sees so many of the key columns. */
  Tasks partitionedTasks(int keys) {
    String partitioner = operator.getCustomPartitioner();
    return partitioner == null
        ? tasks()
        : new Tasks(
            Math.max(1, tasks().count()),
            new WrittenKeysOnly(script.bridge().partitioner(partitioner), keys));
  }

  /** The fields of several rows, one row after another. */
  Row concatenate(List<Row> rows) {
    List<Expression> tuples = new ArrayList<>();
    List<Expression> fields = new ArrayList<>();
    for (Row row : rows) {
      if (row instanceof Row.Fixed) {
        fields.addAll(row.columns());
        continue;
      }
      if (!fields.isEmpty()) {
        tuples.add(MakeTuple.of(fields));
        fields.clear();
      }
      tuples.add(row.whole());
    }
    if (tuples.isEmpty()) {
      return new Row.Fixed(fields);
    }
    if (!fields.isEmpty()) {
      tuples.add(MakeTuple.of(fields));
    }
    return new Row.Packed(
        tuples.size() == 1 ? tuples.get(0) : new Call(Tuples.concat(), tuples, origin));
  }
}
