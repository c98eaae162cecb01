package dev.squab.internal.evaluate;

import dev.squab.expression.BagExpression;
import dev.squab.expression.Call;
import dev.squab.expression.Column;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.MapValue;
import dev.squab.expression.TupleField;
import dev.squab.function.Purity;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Computes several expressions over a batch. What they have in common is computed once. */
public final class Projection {
  private final StepContext context;
  private final Map<Expression, Evaluator> shared = new HashMap<>();
  private final Evaluator[] outputs;
  private final BitSet columnsRead = new BitSet();
  private long batches;

  public Projection(List<Expression> expressions, StepContext context) throws IOException {
    this.context = context;
    this.outputs = compile(expressions);
    expressions.forEach(expression -> columnsRead.or(expression.columns()));
  }

  /** The result is valid until the next call. The batch must not be empty. */
  public Batch evaluate(Batch batch) throws IOException {
    batches++;
    return evaluate(outputs, batch);
  }

  /**
   * Computes on some of a batch's rows, given in ascending order, and shows functions no others.
   */
  public Batch evaluate(Batch batch, int[] rows, int count) throws IOException {
    if (count == batch.size()) {
      return evaluate(batch);
    }
    Vector[] columns = new Vector[columnsRead.length()];
    Arrays.fill(columns, new NullVector(count));
    for (int i = columnsRead.nextSetBit(0); i >= 0; i = columnsRead.nextSetBit(i + 1)) {
      columns[i] = batch.column(i).take(rows, count);
    }
    return evaluate(new Batch(count, columns));
  }

  static Batch evaluate(Evaluator[] evaluators, Batch batch) throws IOException {
    Vector[] columns = new Vector[evaluators.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = evaluators[i].evaluate(batch);
    }
    return new Batch(batch.size(), columns);
  }

  private Evaluator[] compile(List<Expression> expressions) throws IOException {
    Evaluator[] evaluators = new Evaluator[expressions.size()];
    for (int i = 0; i < evaluators.length; i++) {
      evaluators[i] = compile(expressions.get(i));
    }
    return evaluators;
  }

  private Evaluator compile(Expression expression) throws IOException {
    if (expression instanceof Column column) {
      int index = column.index();
      return batch -> batch.column(index);
    } else if (expression instanceof Literal literal) {
      Vector value = Vectors.of(new Object[] {literal.value()});
      return new Constant(batch -> value);
    } else if (expression instanceof MakeTuple tuple) {
      Evaluator[] fields = compile(tuple.fields());
      return batch -> evaluate(fields, batch).asTuples();
    } else if (expression instanceof TupleField field) {
      Evaluator tuples = compile(field.tuple());
      return batch -> Parts.field(tuples.evaluate(batch), field.index());
    } else if (expression instanceof MapValue value) {
      Evaluator maps = compile(value.map());
      return batch -> Parts.mapValue(maps.evaluate(batch), value.key());
    } else if (expression.purity() == Purity.VOLATILE) {
      return compileCostly(expression);
    } else if (expression.purity() == Purity.TOTAL && expression.columns().isEmpty()) {
      return new Constant(compileCostly(expression));
    }
    Evaluator evaluator = shared.get(expression);
    if (evaluator == null) {
      evaluator = new OncePerBatch(compileCostly(expression));
      shared.put(expression, evaluator);
    }
    return evaluator;
  }

  private Evaluator compileCostly(Expression expression) throws IOException {
    if (expression instanceof Call call) {
      return new CallEvaluator(call, compile(call.arguments()), context);
    } else if (expression instanceof Conditional conditional) {
      return new ConditionalEvaluator(conditional, compile(conditional.condition()), context);
    } else if (expression instanceof Logical logical) {
      return new LogicalEvaluator(logical, context);
    }
    BagExpression bag = (BagExpression) expression;
    return BagEvaluator.of(
        bag, compile(bag.bag()), compile(bag.captures()), context.at(bag.origin()));
  }

  private final class OncePerBatch implements Evaluator {
    private final Evaluator delegate;
    private long computedFor;
    private Vector result = new NullVector(0);

    OncePerBatch(Evaluator delegate) {
      this.delegate = delegate;
    }

    @Override
    public Vector evaluate(Batch batch) throws IOException {
      if (computedFor != batches) {
        result = delegate.evaluate(batch);
        computedFor = batches;
      }
      return result;
    }
  }

  /** An expression that reads no column: computed on one row, and repeated. */
  private static final class Constant implements Evaluator {
    private final Evaluator once;
    private Vector repeated = new NullVector(0);

    Constant(Evaluator once) {
      this.once = once;
    }

    @Override
    public Vector evaluate(Batch batch) throws IOException {
      if (repeated.size() != batch.size()) {
        Vector known = repeated.size() == 0 ? once.evaluate(new Batch(1)) : repeated;
        repeated = Vectors.repeat(known, 0, batch.size());
      }
      return repeated;
    }
  }
}
