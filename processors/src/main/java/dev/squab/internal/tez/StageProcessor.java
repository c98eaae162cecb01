package dev.squab.internal.tez;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.schedule.Payloads;
import dev.squab.internal.stage.Attempt;
import dev.squab.internal.stage.Pipeline;
import dev.squab.internal.stage.Stage;
import dev.squab.task.Origin;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.hadoop.conf.Configuration;
import org.apache.tez.common.counters.TezCounter;
import org.apache.tez.runtime.api.AbstractLogicalIOProcessor;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.LogicalInput;
import org.apache.tez.runtime.api.LogicalOutput;
import org.apache.tez.runtime.api.ProcessorContext;
import org.apache.tez.runtime.api.TaskFailureType;
import org.apache.tez.runtime.api.events.CustomProcessorEvent;
import org.jspecify.annotations.Nullable;

/** The Tez processor of every vertex: it runs one attempt at one task of a {@link Stage}. */
public final class StageProcessor extends AbstractLogicalIOProcessor {
  public static final String COUNTER_GROUP = "Squab";

  /** The rows that have entered a stage. */
  public static final String ROWS_COUNTER = "ROWS";

  /** The thousandths of its input that a task has read. */
  public static final String PROGRESS_COUNTER = "PROGRESS";

  private static final long COMMIT_POLL_MILLIS = 5;

  /** The processor's payload. */
  public record Orders(JobPayload job, Stage stage, Wiring wiring) implements Serializable {}

  private final CompletableFuture<ByteBuffer> assignment = new CompletableFuture<>();
  private @Nullable TezShuffle shuffle;
  private @Nullable Pipeline pipeline;

  public StageProcessor(ProcessorContext context) {
    super(context);
  }

  @Override
  public void initialize() {}

  @Override
  public void handleEvents(List<Event> events) {
    events.forEach(event -> assignment.complete(((CustomProcessorEvent) event).getPayload()));
  }

  @Override
  public void run(Map<String, LogicalInput> inputs, Map<String, LogicalOutput> outputs)
      throws Exception {
    try {
      attempt(inputs).announce(outputs.values());
    } catch (IOException | RuntimeException | Error e) {
      report(
          e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e);
      throw new IOException("the task failed", e);
    }
  }

  @Override
  public void close() {}

  private TezShuffle attempt(Map<String, LogicalInput> inputs)
      throws IOException, InterruptedException, ExecutionException {
    ProcessorContext context = getContext();
    Orders orders = Payloads.decode(context.getUserPayload().getPayload(), Orders.class);
    Configuration configuration = orders.job.configuration();
    TezShuffle transport = new TezShuffle(context, configuration, orders.wiring, inputs);
    shuffle = transport;
    Attempt.Identity identity =
        new Attempt.Identity(
            orders.job.runId(),
            orders.stage.index(),
            context.getTaskIndex(),
            context.getVertexParallelism(),
            context.getTaskAttemptNumber());
    Assignment share = Payloads.decode(assignment.get(), Assignment.class);
    Path workFolder =
        Path.of(context.getWorkDirs()[context.getTaskIndex() % context.getWorkDirs().length]);
    try (Attempt attempt =
            new Attempt(identity, configuration, share, transport, workFolder, new Reporter());
        Pipeline running = new Pipeline(orders.stage, attempt)) {
      pipeline = running;
      running.run();
      if (attempt.hasOutputToCommit()) {
        while (!context.canCommit()) {
          Thread.sleep(COMMIT_POLL_MILLIS);
        }
        attempt.commit();
      }
      new ReportFolder(orders.job.reportFolder(), configuration).write(running.report());
    }
    pipeline = null;
    return transport;
  }

  /** Trouble with files or the network gets another attempt; anything else would only recur. */
  private void report(Throwable thrown) {
    Failure failure =
        pipeline == null
            ? Failure.of(thrown, Origin.UNKNOWN, Optional.empty())
            : Failure.of(thrown, pipeline.failedAt(), pipeline.failedInput());
    pipeline = null;
    if (shuffle != null && shuffle.hasLostInput()) {
      // Not this task's fault, and its slot may be the one that the producer needs.
      getContext().killSelf(thrown, failure.toDiagnostics());
    } else {
      TaskFailureType type =
          thrown instanceof IOException ? TaskFailureType.NON_FATAL : TaskFailureType.FATAL;
      getContext().reportFailure(type, thrown, failure.toDiagnostics());
    }
  }

  private final class Reporter implements Attempt.Listener {
    private final TezCounter rows =
        getContext().getCounters().findCounter(COUNTER_GROUP, ROWS_COUNTER);
    private final TezCounter progress =
        getContext().getCounters().findCounter(COUNTER_GROUP, PROGRESS_COUNTER);

    @Override
    public void rowsRead(int count) {
      rows.increment(count);
      getContext().notifyProgress();
    }

    @Override
    public void progress(double fraction) {
      progress.setValue((long) (1000 * fraction));
      getContext().setProgress((float) fraction);
    }
  }
}
