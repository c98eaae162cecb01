package dev.squab.plan;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.task.Origin;
import dev.squab.type.Schema;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One operation of a plan, with its inputs. Nodes are immutable and have identity: a node that two
 * others read is computed once, and two equal samples are two nodes. {@link PlanBuilder} makes
 * them.
 */
public final class Node {
  private final Operation operation;
  private final List<Node> inputs;
  private final Origin origin;
  private final Schema schema;

  Node(Operation operation, List<Node> inputs, Origin origin) {
    this.operation = operation;
    this.inputs = List.copyOf(inputs);
    this.origin = origin;
    this.schema = Schemas.of(operation, inputs.stream().map(Node::schema).toList());
  }

  public Operation operation() {
    return operation;
  }

  public List<Node> inputs() {
    return inputs;
  }

  /** The first input. */
  public Node input() {
    return inputs.get(0);
  }

  public Origin origin() {
    return origin;
  }

  public Schema schema() {
    return schema;
  }

  /** One of this node's columns, for use in an operation that reads it. */
  public Column column(int index) {
    return new Column(index, schema.type(index));
  }

  /** All of this node's columns, in order. */
  public List<Expression> columns() {
    return IntStream.range(0, schema.size()).<Expression>mapToObj(this::column).toList();
  }

  /** The same operation over other inputs. */
  public Node withInputs(List<Node> others) {
    return others.equals(inputs) ? this : new Node(operation, others, origin);
  }

  @Override
  public String toString() {
    return operation.getClass().getSimpleName() + " " + origin;
  }
}
