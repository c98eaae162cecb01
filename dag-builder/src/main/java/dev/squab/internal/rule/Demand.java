package dev.squab.internal.rule;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.MapValue;
import dev.squab.expression.TupleField;
import dev.squab.type.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What some expressions need of the row that they read, gathered while they are cut down to what is
 * needed of them.
 */
final class Demand {
  private final NavigableMap<Integer, Usage> columns = new TreeMap<>();

  /** The columns that are needed, ascending. */
  List<Integer> columns() {
    return List.copyOf(columns.keySet());
  }

  @Nullable Usage of(int column) {
    return columns.get(column);
  }

  /** The need as that of a row. */
  Usage asUsage() {
    return Usage.ofFields(Collections.unmodifiableMap(columns));
  }

  void add(int column, Usage usage) {
    columns.merge(column, usage, Usage::union);
  }

  void addWhole(List<Integer> wanted) {
    wanted.forEach(column -> add(column, Usage.WHOLE));
  }

  /**
   * Adds what another needs of the columns from {@code from} up to {@code to}, renumbered from 0.
   */
  void addRange(Demand other, int from, int to) {
    other.columns.subMap(from, to).forEach((column, usage) -> add(column - from, usage));
  }

  void addAll(Demand other) {
    addRange(other, 0, Integer.MAX_VALUE);
  }

  List<Expression> narrowWhole(List<Expression> expressions) {
    List<Expression> narrowed = new ArrayList<>();
    expressions.forEach(expression -> narrowed.add(narrow(expression, Usage.WHOLE)));
    return narrowed;
  }

  /** An expression that need only get the used parts right: a null if there are none. */
  Expression narrow(Expression expression, @Nullable Usage usage) {
    if (usage == null) {
      return new Literal(null, expression.type());
    } else if (expression instanceof Column column) {
      add(column.index(), usage);
      return column;
    } else if (expression instanceof TupleField field) {
      return field.tuple() instanceof MakeTuple made && field.index() < made.fields().size()
          ? narrow(made.fields().get(field.index()), usage)
          : field.withChildren(List.of(narrow(field.tuple(), Usage.ofField(field.index(), usage))));
    } else if (expression instanceof MapValue value) {
      return value.withChildren(List.of(narrow(value.map(), Usage.ofKey(value.key(), usage))));
    } else if (expression instanceof MakeTuple tuple) {
      return narrowTuple(tuple, usage);
    } else if (expression instanceof Conditional choice) {
      return choice.withChildren(
          List.of(
              narrow(choice.condition(), Usage.WHOLE),
              narrow(choice.whenTrue(), usage),
              narrow(choice.whenFalse(), usage)));
    } else if (expression instanceof Call call) {
      return narrowCall(call, usage);
    } else if (expression instanceof BagExpression bag) {
      return narrowBag(bag, usage);
    }
    return expression.withChildren(narrowWhole(expression.children()));
  }

  private Expression narrowTuple(MakeTuple tuple, Usage usage) {
    int width = tuple.fields().size();
    while (width > 0 && usage.field(width - 1) == null) {
      width--;
    }
    List<Expression> fields = new ArrayList<>();
    for (int field = 0; field < width; field++) {
      fields.add(narrow(tuple.fields().get(field), usage.field(field)));
    }
    return tuple.withChildren(fields);
  }

  private Expression narrowCall(Call call, Usage usage) {
    List<Expression> arguments = new ArrayList<>();
    for (Expression argument : call.arguments()) {
      arguments.add(narrow(argument, call.function().argumentUsage(arguments.size(), usage)));
    }
    return new Call(
        usage.whole() ? call.function() : call.function().narrow(usage), arguments, call.origin());
  }

  private Expression narrowBag(BagExpression bag, Usage usage) {
    BagStep step = bag.step();
    Demand inner = new Demand();
    inner.add(0, Usage.OUTLINE);
    if (step instanceof BagStep.Project || step instanceof BagStep.FlatMap) {
      step = step.withExpressions(List.of(inner.narrow(step.expressions().get(0), usage)));
    } else {
      if (!(step instanceof BagStep.Reduce)) {
        inner.add(0, step instanceof BagStep.Distinct ? Usage.WHOLE : usage);
      }
      step = step.withExpressions(inner.narrowWhole(step.expressions()));
    }
    List<Expression> captures = new ArrayList<>();
    for (Expression capture : bag.captures()) {
      captures.add(narrow(capture, inner.of(1 + captures.size())));
    }
    return new BagExpression(narrow(bag.bag(), inner.of(0)), captures, step, bag.origin());
  }
}
