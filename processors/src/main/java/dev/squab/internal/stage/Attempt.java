package dev.squab.internal.stage;

import com.google.common.io.Closer;
import dev.squab.internal.exchange.Shuffle;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Scratch;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.schedule.Sizing;
import dev.squab.task.Setting;
import dev.squab.task.Tally;
import dev.squab.task.TaskReport;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What all steps of one task attempt share. */
public final class Attempt implements Closeable {
  /** Which attempt of which task this is. */
  public record Identity(String runId, int stage, int task, int taskCount, int attempt) {}

  /** Hears how far the attempt has come. */
  public interface Listener {
    void rowsRead(int rows);

    void progress(double fraction);
  }

  /** Leaves the rest to functions, to batches in flight, and to arrays as they grow. */
  private static final double BUDGET_SHARE_OF_HEAP = 0.4;

  final Identity identity;
  final Configuration configuration;
  final Assignment assignment;
  final Shuffle shuffle;
  final Scratch scratch;
  final Listener listener;
  final MemoryBudget memory;
  final int batchRows;
  final List<Tally> tallies = new ArrayList<>();
  final List<CallSite> callSites = new ArrayList<>();
  final List<Work> commits = new ArrayList<>();
  final SplittableRandom seeds;
  @Nullable String currentInput;
  double progress;

  private final long startMillis = System.currentTimeMillis();
  private final Map<String, Map<String, long[]>> counters = new TreeMap<>();
  private final Map<Class<?>, Object> shared = new HashMap<>();
  private final Closer closer = Closer.create();

  public Attempt(
      Identity identity,
      Configuration configuration,
      Assignment assignment,
      Shuffle shuffle,
      Path workFolder,
      Listener listener) {
    this.identity = identity;
    this.configuration = configuration;
    this.assignment = assignment;
    this.shuffle = shuffle;
    this.scratch = closer.register(new Scratch(workFolder));
    this.listener = listener;
    this.memory = new MemoryBudget(Setting.TASK_MEMORY_BYTES.get(configuration));
    this.batchRows = (int) Setting.BATCH_ROWS.get(configuration);
    long task = (long) identity.stage * Sizing.MAX_TASKS + identity.task;
    this.seeds = new SplittableRandom(((long) identity.runId.hashCode() << 32) + task);
  }

  /** The memory that a task's operators share, given its heap. */
  public static long memoryBudget(Configuration configuration, long heapBytes) {
    long chosen = Setting.TASK_MEMORY_BYTES.get(configuration);
    return chosen > 0 ? chosen : (long) (heapBytes * BUDGET_SHARE_OF_HEAP);
  }

  public boolean hasOutputToCommit() {
    return !commits.isEmpty();
  }

  public void commit() throws IOException {
    for (Work commit : commits) {
      commit.run();
    }
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }

  void count(String group, String name, long amount) {
    counters.computeIfAbsent(group, key -> new TreeMap<>())
            .computeIfAbsent(name, key -> new long[1])[0] +=
        amount;
  }

  <T> T shared(Class<T> type, Supplier<T> factory) {
    Object instance = shared.get(type);
    if (instance == null) {
      instance = factory.get();
      shared.put(type, instance);
      if (instance instanceof Closeable closeable) {
        closer.register(closeable);
      }
    }
    return type.cast(instance);
  }

  TaskReport report(List<TaskReport.StepFigures> steps) {
    List<TaskReport.Count> counts = new ArrayList<>();
    counters.forEach(
        (group, names) ->
            names.forEach(
                (name, value) -> counts.add(new TaskReport.Count(group, name, value[0]))));
    return new TaskReport(
        identity.stage,
        identity.task,
        identity.attempt,
        startMillis,
        System.currentTimeMillis(),
        steps,
        callSites.stream().map(CallSite::figures).toList(),
        tallies.stream().map(Tally::toWarning).toList(),
        counts);
  }
}
