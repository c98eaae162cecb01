package dev.squab.task;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

/** A context for running a function, source or sink outside a job, as its only task. */
public final class StandaloneContext implements TaskContext {
  private final Configuration configuration;
  private final Path scratchFolder;
  private final String runId = UUID.randomUUID().toString();
  private final List<Tally> tallies = new ArrayList<>();
  private final List<TaskReport.Count> counts = new ArrayList<>();
  private final Map<Class<?>, Object> shared = new HashMap<>();

  /** The caller owns the scratch folder, and closes any shared instances. */
  public StandaloneContext(Configuration configuration, Path scratchFolder) {
    this.configuration = configuration;
    this.scratchFolder = scratchFolder;
  }

  public List<Warning> warnings() {
    return Warning.merge(tallies.stream().map(Tally::toWarning).toList());
  }

  public List<TaskReport.Count> counts() {
    return List.copyOf(counts);
  }

  @Override
  public Configuration configuration() {
    return configuration;
  }

  @Override
  public String runId() {
    return runId;
  }

  @Override
  public Origin origin() {
    return Origin.UNKNOWN;
  }

  @Override
  public int stageIndex() {
    return 0;
  }

  @Override
  public int taskIndex() {
    return 0;
  }

  @Override
  public int taskCount() {
    return 1;
  }

  @Override
  public int attempt() {
    return 0;
  }

  @Override
  public int batchRows() {
    return (int) Setting.BATCH_ROWS.get(configuration);
  }

  @Override
  public long randomSeed() {
    return runId.hashCode();
  }

  @Override
  public Path scratchFolder() {
    return scratchFolder;
  }

  @Override
  public Optional<String> currentInput() {
    return Optional.empty();
  }

  @Override
  public Tally tally(String subject, String problem) {
    Tally tally = new Tally(origin(), subject, problem);
    tallies.add(tally);
    return tally;
  }

  @Override
  public void count(String group, String name, long amount) {
    counts.add(new TaskReport.Count(group, name, amount));
  }

  @Override
  public <T> T shared(Class<T> type, Supplier<T> factory) {
    if (!shared.containsKey(type)) {
      shared.put(type, factory.get());
    }
    return type.cast(shared.get(type));
  }
}
