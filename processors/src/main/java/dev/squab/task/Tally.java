package dev.squab.task;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How often one kind of problem struck one column or function in a task. */
public final class Tally {
  private final Origin origin;
  private final String subject;
  private final String problem;
  private final List<String> examples = new ArrayList<>();
  private long seen;
  private long affected;

  public Tally(Origin origin, String subject, String problem) {
    this.origin = origin;
    this.subject = subject;
    this.problem = problem;
  }

  /** Counts values that were looked at, good or bad, so that the bad ones' share is known. */
  public void saw(long values) {
    seen += values;
  }

  /** Counts one bad value. Only the first few are asked for their text. */
  public void add(Supplier<? extends @Nullable Object> value) {
    if (affected++ < Warning.MAX_EXAMPLES) {
      examples.add(SquabException.quote(value.get()));
    }
  }

  public Warning toWarning() {
    return new Warning(origin, subject, problem, affected, seen, List.copyOf(examples));
  }
}
