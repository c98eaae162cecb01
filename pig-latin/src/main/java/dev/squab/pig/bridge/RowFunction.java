package dev.squab.pig.bridge;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.MonitoredUDF;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/**
 * An EvalFunc that is called once for each row, with a tuple of its arguments.
 *
 * @param batched the arguments that are bags to be fed to an Accumulator piece by piece
 */
record RowFunction(UserClass function, Type type, Purity purity, List<Integer> batched)
    implements ScalarFunction {
  @Override
  public String name() {
    return function.name();
  }

  @Override
  public Kernel open(TaskContext context) throws IOException {
    CallSite site = new CallSite(function, context);
    if (function.className().equals(JythonModules.PIG_CLASS)) {
      JythonModules.enter();
    }
    EvalFunc<?> instance = function.newFunction();
    Results results = new Results(context);
    Invocation invocation = invocation(instance, site, results, context);
    return new Kernel() {
      @Override
      public Vector apply(Batch arguments) throws IOException {
        TupleVector tuples = Vectors.asTuples(arguments.column(0));
        site.enter();
        results.begin(tuples.size());
        if (site.task().endedCalls().contains(function.signature())) {
          instance.setEndOfAllInput(true);
        }
        for (int row = 0; row < tuples.size(); row++) {
          try {
            invocation.call(tuples, row);
          } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            site.failed(argumentsOf(tuples, row), e);
            results.add(null);
          }
        }
        return results.build();
      }

      @Override
      public void finish() throws IOException {
        site.finish(List.of(instance));
      }
    };
  }

  /** One call, which adds its result to the {@link Results}. */
  @FunctionalInterface
  interface Invocation {
    void call(TupleVector arguments, int row) throws Exception;
  }

  private Invocation invocation(
      EvalFunc<?> instance, CallSite site, Results results, TaskContext context) {
    if (!batched.isEmpty()) {
      return new Accumulation(instance, batched, results, context.configuration());
    } else if (instance.getClass().isAnnotationPresent(MonitoredUDF.class)) {
      Monitor monitor = new Monitor(instance, site.task(), context);
      return (arguments, row) -> results.add(monitor.call(argumentsOf(arguments, row)));
    }
    return (arguments, row) -> results.add(instance.exec(argumentsOf(arguments, row)));
  }

  static Tuple argumentsOf(TupleVector arguments, int row) {
    Object tuple = PigValues.toPig(arguments, row);
    return tuple == null ? TupleFactory.getInstance().newTuple() : (Tuple) tuple;
  }
}
