package dev.squab.internal.stage;

import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import dev.squab.task.TaskReport;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * One use of a function in one task: it times the calls, and names the function in their faults.
 */
public final class CallSite {
  /** A call that gives a value. */
  @FunctionalInterface
  public interface Computation<T> {
    T compute() throws IOException;
  }

  private final String name;
  private final Origin origin;
  private long rows;
  private long nanos;

  CallSite(String name, Origin origin) {
    this.name = name;
    this.origin = origin;
  }

  public <T> T call(int rowCount, Computation<T> computation) throws IOException {
    long start = System.nanoTime();
    try {
      return computation.compute();
    } catch (SquabException e) {
      boolean named = e.problem().contains(name) || !e.origin().equals(Origin.UNKNOWN);
      throw named ? e.at(origin) : new SquabException(origin, name + ": " + e.problem(), e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      throw new SquabException(origin, name + " failed: " + e, e);
    } finally {
      rows += rowCount;
      nanos += System.nanoTime() - start;
    }
  }

  public void run(int rowCount, Work work) throws IOException {
    call(
        rowCount,
        () -> {
          work.run();
          return this;
        });
  }

  TaskReport.FunctionFigures figures() {
    return new TaskReport.FunctionFigures(name, origin, rows, nanos);
  }
}
