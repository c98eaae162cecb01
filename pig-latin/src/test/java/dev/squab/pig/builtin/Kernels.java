package dev.squab.pig.builtin;

import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.TupleField;
import dev.squab.function.Accumulator;
import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.pig.bridge.PigValues;
import dev.squab.task.StandaloneContext;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Runs native expressions on Pig's objects, outside a job. */
final class Kernels {
  final StandaloneContext context =
      new StandaloneContext(new Configuration(false), Path.of("unused"));
  private final Map<Call, Kernel> opened = new HashMap<>();

  /** A column whose slices have other bytes around them, as a reader's have. */
  static Vector column(List<?> pigValues) {
    VectorBuilder builder = new VectorBuilder(pigValues.size());
    pigValues.forEach(value -> PigValues.append(builder, value));
    Vector column = builder.build();
    if (!(column instanceof BytesVector slices)) {
      return column;
    }
    byte[] data = slices.data().clone();
    int used = IntStream.range(0, slices.size()).map(row -> slices.lengths()[row]).sum();
    data = Arrays.copyOf(data, used + used % 3 * Long.BYTES);
    Arrays.fill(data, used, data.length, (byte) (used % 2 == 0 ? '7' : 0xF7));
    return new BytesVector(
        slices.type(), slices.size(), data, slices.starts(), slices.lengths(), slices.nulls());
  }

  /** A value in a form whose equality minds every class, and the order of a bag. */
  static String describe(@Nullable Object value) {
    if (value instanceof Tuple || value instanceof Bag || value instanceof Map) {
      List<@Nullable Object> parts = new ArrayList<>();
      if (value instanceof Bag bag) {
        bag.forEach(parts::add);
      } else {
        parts.addAll(ValueOrder.parts(value));
      }
      return (value instanceof Bag ? "bag" : value instanceof Map ? "map" : "tuple")
          + parts.stream().map(Kernels::describe).toList();
    }
    // Half a surrogate pair is stored as a question mark.
    return value == null
        ? "null"
        : value.getClass().getSimpleName() + " '" + Bytes.of(value.toString()) + "'";
  }

  static String describePig(@Nullable Object pigValue) {
    return describe(PigValues.fromPig(pigValue));
  }

  Vector apply(ScalarFunction function, Vector... arguments) throws IOException {
    return function.open(context).apply(new Batch(arguments[0].size(), arguments));
  }

  Vector evaluate(Expression expression, Batch rows) throws IOException {
    if (expression instanceof Column column) {
      return rows.column(column.index());
    } else if (expression instanceof Literal literal) {
      return Vectors.repeat(Vectors.of(new Object[] {literal.value()}), 0, rows.size());
    }
    Batch operands = evaluate(expression.children(), rows);
    if (expression instanceof Call call) {
      if (!opened.containsKey(call)) {
        opened.put(call, call.function().open(context));
      }
      return opened.get(call).apply(operands);
    } else if (expression instanceof TupleField field) {
      return Vectors.asTuples(operands.column(0)).field(field.index());
    } else if (expression instanceof BagExpression bag) {
      return reduce((BagStep.Reduce) bag.step(), Vectors.asBags(operands.column(0)));
    }
    return operands.asTuples();
  }

  private Batch evaluate(List<Expression> expressions, Batch rows) throws IOException {
    Vector[] columns = new Vector[expressions.size()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = evaluate(expressions.get(i), rows);
    }
    return new Batch(rows.size(), columns);
  }

  /** Aggregates each bag in two halves, whose states are then merged. */
  private Vector reduce(BagStep.Reduce reduce, BagVector bags) throws IOException {
    int[] halves = new int[bags.elements().size()];
    for (int bag = 0; bag < bags.size(); bag++) {
      for (int i = 0; i < bags.lengths()[bag]; i++) {
        halves[bags.starts()[bag] + i] = 2 * bag + 2 * i / bags.lengths()[bag];
      }
    }
    Accumulator partial = reduce.function().open(context);
    partial.reserve(2 * bags.size());
    partial.add(halves, evaluate(reduce.expressions(), new Batch(halves.length, bags.elements())));
    Accumulator total = reduce.function().open(context);
    total.reserve(bags.size());
    total.merge(
        IntStream.range(0, 2 * bags.size()).map(half -> half / 2).toArray(),
        partial.states(0, 2 * bags.size()));
    return total.results(0, bags.size());
  }
}
