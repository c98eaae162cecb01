package dev.squab.internal.evaluate;

import dev.squab.expression.Call;
import dev.squab.function.Kernel;
import dev.squab.internal.stage.CallSite;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/** Runs a function's kernel, timing it and giving its faults their place in the script. */
final class CallEvaluator implements Evaluator {
  private final Evaluator[] arguments;
  private final CallSite site;
  private final Kernel kernel;

  CallEvaluator(Call call, Evaluator[] arguments, StepContext context) throws IOException {
    StepContext scoped = context.at(call.origin());
    this.arguments = arguments;
    this.site = scoped.callSite(call.function().name());
    this.kernel = site.call(0, () -> call.function().open(scoped));
    context.onFinish(() -> site.run(0, kernel::finish));
  }

  @Override
  public Vector evaluate(Batch batch) throws IOException {
    Batch values = Projection.evaluate(arguments, batch);
    return site.call(batch.size(), () -> kernel.apply(values));
  }
}
