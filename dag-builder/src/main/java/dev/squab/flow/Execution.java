package dev.squab.flow;

import dev.squab.engine.Job;
import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.engine.Progress;
import dev.squab.report.OutlineDot;
import dev.squab.report.OutlineText;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** One run of a {@link Flow}, planned and ready. It holds no resources unless it is running. */
public final class Execution {
  private final Job job;
  private final Transfers transfers;
  private final AtomicBoolean started = new AtomicBoolean();
  private volatile boolean cancelled;

  Execution(Job job, Transfers transfers) {
    this.job = job;
    this.transfers = transfers;
  }

  /** The stages and edges. */
  public Outline outline() {
    return job.outline();
  }

  /** The stages and edges as text, with the line that made each step. */
  public String explain() {
    return OutlineText.of(outline());
  }

  /** The stages and edges in Graphviz's DOT language. */
  public String dot() {
    return OutlineDot.of(outline());
  }

  /**
   * Runs the flow, once, and returns when its outputs are in place.
   *
   * @throws SquabException if it fails, in which case it has published nothing
   * @throws CancellationException if it is cancelled, or this thread is interrupted
   */
  public FlowResult run() {
    return run(progress -> {});
  }

  /** As {@link #run()}, telling a listener on this thread how far it is, a few times a second. */
  public FlowResult run(Consumer<Progress> listener) {
    if (started.getAndSet(true)) {
      throw new IllegalStateException("an execution runs only once; prepare the flow again");
    }
    try (transfers) {
      transfers.send();
      JobResult result = job.run(listener);
      SquabException failure = result.failure();
      if (failure == null) {
        return new FlowResult(result, transfers.receive());
      } else if (cancelled || Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the flow was cancelled");
      }
      throw failure;
    } catch (IOException e) {
      throw new SquabException("cannot pass rows between memory and the tasks: " + e, e);
    }
  }

  /** From any thread: stops the run, and returns once its outputs are cleaned up. */
  public void cancel() {
    cancelled = true;
    job.cancel();
  }
}
