package dev.squab.pig.bridge;

import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import java.io.Closeable;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.MonitoredUDF;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Runs a {@link MonitoredUDF} on another thread, and gives its default if it fails or is late. */
final class Monitor implements Closeable {
  private final EvalFunc<?> function;
  private final PigTask task;
  private final MonitoredUDF terms;
  private final Tally late;
  private final Tally failed;
  private ExecutorService worker;

  Monitor(EvalFunc<?> function, PigTask task, TaskContext context) {
    this.function = function;
    this.task = task;
    this.terms = function.getClass().getAnnotation(MonitoredUDF.class);
    this.late =
        context.tally(function.getClass().getSimpleName(), "gave its default for lack of time");
    this.failed =
        context.tally(function.getClass().getSimpleName(), "gave its default after a failure");
    this.worker = newWorker(task);
    task.closeLater(this);
  }

  @Nullable Object call(Tuple arguments) throws InterruptedException, ReflectiveOperationException {

    Future<?> result = worker.submit(() -> function.exec(arguments));
    try {
      return result.get(terms.duration(), terms.timeUnit());
    } catch (TimeoutException e) {
      // A call that ignores the interrupt would hold up all later ones, so its thread is given up.
      close();
      worker = newWorker(task);
      return giveDefault(late, arguments, "handleTimeout", e);
    } catch (ExecutionException e) {
      return giveDefault(failed, arguments, "handleError", e);
    }
  }

  @Override
  public void close() {
    worker.shutdownNow();
  }

  private @Nullable Object giveDefault(
      Tally tally, Tuple arguments, String handler, Exception cause)
      throws ReflectiveOperationException {
    tally.add(() -> CallSite.abridge(arguments, 0));
    terms
        .errorCallback()
        .getMethod(handler, EvalFunc.class, Exception.class)
        .invoke(null, function, cause);
    Object defaults =
        Map.<Type, Object>of(
                Integer.class, terms.intDefault(),
                Long.class, terms.longDefault(),
                Float.class, terms.floatDefault(),
                Double.class, terms.doubleDefault(),
                String.class, terms.stringDefault())
            .get(function.getReturnType());
    return defaults == null || Array.getLength(defaults) == 0 ? null : Array.get(defaults, 0);
  }

  private static ExecutorService newWorker(PigTask task) {
    return Executors.newSingleThreadExecutor(
        work -> {
          Thread thread =
              new Thread(
                  () -> {
                    task.adoptThread();
                    work.run();
                  },
                  "monitored function");
          thread.setDaemon(true);
          return thread;
        });
  }
}
