package dev.squab.internal.dag;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.expression.MapValue;
import dev.squab.expression.SortKey;
import dev.squab.expression.TupleField;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts parts of a plan into words, using the names of its columns. */
public final class Descriptions {
  private static final List<String> UNITS = List.of("bytes", "KB", "MB", "GB", "TB", "PB");

  private Descriptions() {}

  public static String expressions(List<Expression> expressions, Schema row) {
    return expressions.stream()
        .map(expression -> expression(expression, row))
        .collect(Collectors.joining(", "));
  }

  public static String expression(Expression expression, Schema row) {
    if (expression instanceof Column column) {
      return row.name(column.index());
    } else if (expression instanceof Literal literal) {
      return literal.value() instanceof String text
          ? SquabException.quote(text)
          : String.valueOf(literal.value());
    } else if (expression instanceof BagExpression bag) {
      return bag(bag, row);
    }
    List<String> parts =
        expression.children().stream().map(child -> expression(child, row)).toList();
    if (expression instanceof Call call) {
      String name = call.function().name();
      boolean infix = parts.size() == 2 && name.chars().noneMatch(Character::isLetter);
      return infix
          ? "(" + String.join(" " + name + " ", parts) + ")"
          : name + "(" + String.join(", ", parts) + ")";
    } else if (expression instanceof Conditional) {
      return "(" + parts.get(0) + " ? " + parts.get(1) + " : " + parts.get(2) + ")";
    } else if (expression instanceof Logical logical) {
      return "(" + String.join(" " + logical.connective() + " ", parts) + ")";
    } else if (expression instanceof TupleField field) {
      Schema fields = field.tuple().type() instanceof TupleType tuple ? tuple.schema() : null;
      return parts.get(0)
          + "."
          + (fields != null && field.index() < fields.size()
              ? fields.name(field.index())
              : "$" + field.index());
    } else if (expression instanceof MapValue value) {
      return parts.get(0) + "#" + SquabException.quote(value.key());
    }
    return "(" + String.join(", ", parts) + ")";
  }

  /** A size in round figures. */
  public static String bytes(double bytes) {
    int unit = 0;
    double amount = bytes;
    for (; amount >= 1000 && unit + 1 < UNITS.size(); unit++) {
      amount /= 1024;
    }
    return (unit > 0 && amount < 10
            ? String.valueOf(Math.round(10 * amount) / 10.0)
            : String.valueOf(Math.round(amount)))
        + " "
        + UNITS.get(unit);
  }

  static String by(List<Integer> keys, Schema row) {
    return keys.isEmpty() ? "all rows" : "by " + String.join(", ", row.select(keys).names());
  }

  static String order(List<SortKey> keys, Schema row) {
    return keys.isEmpty()
        ? "in input order"
        : keys.stream()
            .map(key -> row.name(key.column()) + (key.descending() ? " desc" : ""))
            .collect(Collectors.joining(", ", "by ", ""));
  }

  static String aggregate(Operation.Aggregate aggregate, Schema row) {
    StringJoiner calls = new StringJoiner(", ").setEmptyValue("distinct");
    for (AggregateCall call : aggregate.calls()) {
      String filter =
          call.filter() instanceof Literal ? "" : " where " + expression(call.filter(), row);
      calls.add(call.function().name() + "(" + expressions(call.arguments(), row) + ")" + filter);
    }
    return calls + (aggregate.keys().isEmpty() ? " over " : " ") + by(aggregate.keys(), row);
  }

  static String join(Operation.Join join, Schema left, Schema right) {
    StringJoiner keys =
        new StringJoiner(" and ", join.kind().name().toLowerCase(Locale.ROOT) + " on ", "")
            .setEmptyValue("cross");
    for (int i = 0; i < join.leftKeys().size(); i++) {
      keys.add(left.name(join.leftKeys().get(i)) + " = " + right.name(join.rightKeys().get(i)));
    }
    return keys.toString();
  }

  /** The alias of the statement that one of a node's inputs comes from. */
  static String aliasBefore(Node node, Node input) {
    Node earlier = input;
    while (earlier.origin().equals(node.origin()) && !earlier.inputs().isEmpty()) {
      earlier = earlier.input();
    }
    return earlier.origin().alias();
  }

  private static String bag(BagExpression bag, Schema row) {
    List<Field> inner =
        new ArrayList<>(List.of(new Field("each", BagExpression.elementOf(bag.bag()).type())));
    bag.captures()
        .forEach(capture -> inner.add(new Field(expression(capture, row), capture.type())));
    String step =
        bag.step() instanceof BagStep.Reduce reduce
            ? reduce.function().name()
            : bag.step().getClass().getSimpleName().toLowerCase(Locale.ROOT);
    return expression(bag.bag(), row)
        + "."
        + step
        + "("
        + expressions(bag.step().expressions(), new Schema(inner))
        + ")";
  }
}
