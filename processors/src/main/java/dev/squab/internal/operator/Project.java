package dev.squab.internal.operator;

import dev.squab.expression.Expression;
import dev.squab.internal.evaluate.Projection;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.List;

/** Computes each row's columns anew. */
public record Project(List<Expression> expressions) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    Projection projection = new Projection(expressions, context);
    return batch -> output.accept(projection.evaluate(batch));
  }
}
