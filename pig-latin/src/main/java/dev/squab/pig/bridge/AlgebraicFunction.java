package dev.squab.pig.bridge;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;

/** An Algebraic EvalFunc, as an aggregate of its bag's elements. */
record AlgebraicFunction(UserClass function, Type type) implements AggregateFunction {
  @Override
  public String name() {
    return function.name();
  }

  @Override
  public Accumulator open(TaskContext context) {
    return new AlgebraicAccumulator(function, context);
  }
}
