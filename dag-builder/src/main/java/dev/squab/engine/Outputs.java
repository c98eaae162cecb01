package dev.squab.engine;

import dev.squab.internal.stage.Work;
import dev.squab.io.Commit;
import dev.squab.io.Locations;
import dev.squab.io.Sink;
import dev.squab.plan.Node;
import dev.squab.plan.Operation;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A job's outputs, which appear together or not at all. */
final class Outputs {
  private record Begun(Node store, Commit commit) {}

  @FunctionalInterface
  private interface Phase {
    void run(Commit commit) throws IOException;
  }

  private static final Logger LOG = LoggerFactory.getLogger(Outputs.class);

  private final List<Begun> begun = new ArrayList<>();

  static Sink sinkOf(Node store) {
    return ((Operation.Store) store.operation()).sink();
  }

  /** Checks every sink before any of them makes a file. */
  void begin(List<Node> stores, JobContext context) {
    for (Node store : stores) {
      attribute(store, () -> sinkOf(store).check(context));
    }
    for (Node store : stores) {
      attribute(store, () -> begun.add(new Begun(store, sinkOf(store).begin(context))));
    }
  }

  void seal() {
    begun.forEach(output -> attribute(output.store, output.commit::seal));
  }

  void publish() {
    begun.forEach(output -> attribute(output.store, output.commit::publish));
    tidy(Commit::complete);
  }

  /** Undoes all that was not published in full. */
  void abort() {
    Collections.reverse(begun);
    tidy(Commit::abort);
  }

  /** The job's outcome is settled by now, so one output's trouble must not keep the rest untidy. */
  private void tidy(Phase phase) {
    for (Begun output : begun) {
      try {
        phase.run(output.commit);
      } catch (IOException | RuntimeException e) {
        LOG.warn("Cannot clean up after {}", Locations.display(sinkOf(output.store).location()), e);
      }
    }
    begun.clear();
  }

  private static void attribute(Node store, Work work) {
    try {
      work.run();
    } catch (IOException e) {
      throw new SquabException(
          store.origin(),
          "cannot store into "
              + Locations.display(sinkOf(store).location())
              + ": "
              + e.getMessage(),
          e);
    } catch (SquabException e) {
      throw e.at(store.origin());
    }
  }
}
