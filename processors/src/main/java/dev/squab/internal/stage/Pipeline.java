package dev.squab.internal.stage;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import dev.squab.task.Origin;
import dev.squab.task.TaskReport;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A stage at work in one task attempt. It connects the steps, and charges each its rows and time.
 */
public final class Pipeline implements Closeable {
  private final Stage stage;
  private final Attempt attempt;
  private final StepState head;
  private final List<Link> links = new ArrayList<>();
  private final Closer closer = Closer.create();
  private StepState running;
  private long runningSince = System.nanoTime();

  public Pipeline(Stage stage, Attempt attempt) {
    this.stage = stage;
    this.attempt = attempt;
    this.head = new StepState(stage.driver().id(), stage.driver().origin());
    this.running = head;
  }

  /** Runs every step to its end. The outputs are then ready for {@link Attempt#commit}. */
  public void run() throws IOException {
    Outlet source = new Outlet(head);
    Map<Integer, Outlet> outlets = new HashMap<>(Map.of(head.id, source));
    for (Stage.Step<OperatorFactory> step : stage.operators()) {
      Outlet outlet = new Outlet(new StepState(step.id(), step.origin()));
      enter(outlet.state);
      Link link =
          new Link(closer.register(step.action().open(contextOf(outlet.state), outlet)), outlet);
      step.inputs().forEach(input -> requireNonNull(outlets.get(input)).readers.add(link));
      outlets.put(step.id(), outlet);
      links.add(link);
    }
    enter(head);
    stage.driver().action().run(contextOf(head), new Feed(source));
    attempt.listener.progress(1);
    runFinishers(head);
    for (Link link : links) {
      enter(link.outlet.state);
      link.operator.finish();
      runFinishers(link.outlet.state);
    }
    enter(head);
  }

  public TaskReport report() {
    Stream<StepState> steps =
        Stream.concat(Stream.of(head), links.stream().map(link -> link.outlet.state));
    return attempt.report(steps.map(StepState::figures).toList());
  }

  /** After a failure: where the user wrote the step that was running. */
  public Origin failedAt() {
    return running.origin;
  }

  /** After a failure: the file that was being read. */
  public Optional<String> failedInput() {
    return Optional.ofNullable(attempt.currentInput);
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }

  private StepContext contextOf(StepState step) {
    return new StepContext(attempt, step, step.origin);
  }

  private static void runFinishers(StepState step) throws IOException {
    for (Work finisher : step.finishers) {
      finisher.run();
    }
  }

  private void enter(StepState step) {
    long now = System.nanoTime();
    running.nanos += now - runningSince;
    running = step;
    runningSince = now;
  }

  private record Link(Operator operator, Outlet outlet) {
    boolean isSatisfied() {
      return operator.isSatisfied() || outlet.isSatisfied();
    }
  }

  /** Hands a step's rows to the steps that read them. */
  private final class Outlet implements BatchConsumer {
    final StepState state;
    final List<Link> readers = new ArrayList<>();
    private boolean satisfied;

    Outlet(StepState state) {
      this.state = state;
    }

    @Override
    public void accept(Batch batch) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("the task was stopped");
      }
      if (batch.size() == 0) {
        return;
      }
      state.rows += batch.size();
      boolean allSatisfied = !readers.isEmpty();
      for (Link reader : readers) {
        if (!reader.isSatisfied()) {
          enter(reader.outlet.state);
          reader.operator.accept(batch);
          allSatisfied &= reader.isSatisfied();
        }
      }
      satisfied = allSatisfied;
      enter(state);
    }

    boolean isSatisfied() {
      return satisfied;
    }
  }

  private final class Feed implements Driver.Feed {
    private final Outlet outlet;

    Feed(Outlet outlet) {
      this.outlet = outlet;
    }

    @Override
    public void accept(Batch batch) throws IOException {
      outlet.accept(batch);
      attempt.listener.rowsRead(batch.size());
    }

    @Override
    public boolean isSatisfied() {
      return outlet.isSatisfied();
    }

    @Override
    public void endRound() throws IOException {
      for (Link link : links) {
        enter(link.outlet.state);
        link.operator.endRound();
      }
      enter(head);
    }
  }
}
