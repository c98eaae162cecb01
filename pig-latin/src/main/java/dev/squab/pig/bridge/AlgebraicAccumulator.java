package dev.squab.pig.bridge;

import dev.squab.function.Accumulator;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Runs the Initial, Intermed and Final stages of an Algebraic function over many groups. */
final class AlgebraicAccumulator implements Accumulator {
  /** Folding waits until the partial results have grown this many times, so its cost is linear. */
  private static final int GROWTH_BEFORE_FOLD = 4;

  private static final long LEAST_BYTES_TO_FOLD = 2 << 20;

  private final CallSite site;
  private final EvalFunc<?> whole;
  private final EvalFunc<?> initial;
  private final EvalFunc<?> intermediate;
  private final EvalFunc<?> last;
  private final Results results;

  private Partials partials = new Partials();
  private int groupCount;
  private long foldAtBytes = LEAST_BYTES_TO_FOLD;

  /** Whether some partial results come straight from Initial. Pig's Final never sees those. */
  private boolean raw;

  AlgebraicAccumulator(UserClass function, TaskContext context) {
    site = new CallSite(function, context);
    whole = function.newFunction();
    Algebraic stages = (Algebraic) whole;
    initial = function.stage(stages.getInitial()).newFunction();
    intermediate = function.stage(stages.getIntermed()).newFunction();
    last = function.stage(stages.getFinal()).newFunction();
    results = new Results(context);
  }

  @Override
  public void reserve(int groupCount) {
    this.groupCount = groupCount;
  }

  @Override
  public void add(int[] groups, Batch arguments) throws IOException {
    site.enter();
    Vector elements = arguments.column(0);
    for (int row = 0; row < arguments.size(); row++) {
      List<Tuple> single = new ArrayList<>(1);
      single.add((Tuple) PigValues.toPig(elements, row));
      partials.add(groups[row], call(initial, single));
    }
    raw = true;
    foldIfGrown();
  }

  @Override
  public void merge(int[] groups, Vector states) throws IOException {
    for (int row = 0; row < states.size(); row++) {
      partials.add(groups[row], states, row);
    }
    foldIfGrown();
  }

  @Override
  public Vector states(int from, int to) throws IOException {
    results.begin(to - from);
    for (int group = from; group < to; group++) {
      results.add(folded(partials.of(group, groupCount)));
    }
    return results.build();
  }

  @Override
  public Vector results(int from, int to) throws IOException {
    site.enter();
    results.begin(to - from);
    for (int group = from; group < to; group++) {
      List<Tuple> states = partials.of(group, groupCount);
      if (raw && !states.isEmpty()) {
        Object state = call(intermediate, states);
        states = new ArrayList<>(1);
        if (state != null) {
          states.add((Tuple) state);
        }
      }
      // Pig calls the function itself on an empty bag, so Final need not expect one.
      results.add(call(states.isEmpty() ? whole : last, states));
    }
    return results.build();
  }

  @Override
  public long retainedBytes() {
    return partials.bytes();
  }

  @Override
  public void clear() {
    partials = new Partials();
    groupCount = 0;
    foldAtBytes = LEAST_BYTES_TO_FOLD;
    raw = false;
  }

  @Override
  public void finish() throws IOException {
    site.finish(List.of(initial, intermediate, last));
  }

  private void foldIfGrown() throws IOException {
    if (partials.bytes() < foldAtBytes) {
      return;
    }
    // With few rows to a group, folding would cost a call for each and free nothing.
    if (partials.size() >= 2L * groupCount) {
      Partials fewer = new Partials();
      for (int group = 0; group < groupCount; group++) {
        fewer.add(group, folded(partials.of(group, groupCount)));
      }
      partials = fewer;
      raw = false;
    }
    foldAtBytes = Math.max(LEAST_BYTES_TO_FOLD, GROWTH_BEFORE_FOLD * partials.bytes());
  }

  private @Nullable Object folded(List<Tuple> states) throws IOException {
    site.enter();
    return states.isEmpty() ? null : call(intermediate, states);
  }

  private @Nullable Object call(EvalFunc<?> stage, List<Tuple> tuples) throws IOException {
    Tuple arguments = PigValues.tupleOf(LoadedBag.of(tuples));
    try {
      return stage.exec(arguments);
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      site.failed(arguments, e);
      return null;
    }
  }
}
