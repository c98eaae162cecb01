package dev.squab.internal.stage;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.ExchangeReader;
import dev.squab.internal.exchange.ExchangeWriter;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.CompressionPolicy;
import dev.squab.internal.schedule.Assignment;
import dev.squab.task.Origin;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One step's view of its task attempt. Functions, sources and sinks see only its public face. */
public final class StepContext implements TaskContext, Workspace {
  private final Attempt attempt;
  private final StepState step;
  private final Origin origin;

  StepContext(Attempt attempt, StepState step, Origin origin) {
    this.attempt = attempt;
    this.step = step;
    this.origin = origin;
  }

  /** The context for a part of this step that was written elsewhere. */
  public StepContext at(Origin place) {
    return place.equals(Origin.UNKNOWN) ? this : new StepContext(attempt, step, place);
  }

  public CallSite callSite(String function) {
    CallSite site = new CallSite(function, origin);
    attempt.callSites.add(site);
    return site;
  }

  /** Leaves work for when this step has finished. */
  public void onFinish(Work work) {
    step.finishers.add(work);
  }

  /** Leaves work for when the master has chosen this attempt's output. */
  public void onCommit(Work work) {
    attempt.commits.add(work);
  }

  public <T extends Assignment> T assignment(Class<T> kind) {
    return kind.cast(attempt.assignment);
  }

  public ExchangeReader read(Exchange exchange) throws IOException {
    return new ExchangeReader(exchange, attempt.shuffle, attempt.scratch, this::recordBytes);
  }

  public ExchangeWriter write(Exchange exchange) {
    return ExchangeWriter.open(exchange, attempt.shuffle, this);
  }

  /** Adds to the bytes that this step has read or written. */
  public void recordBytes(long bytes) {
    step.bytes += bytes;
  }

  /** Says how much of the task's input has been read, from 0 to 1. */
  public void recordProgress(double fraction) {
    attempt.progress = fraction;
    attempt.listener.progress(fraction);
  }

  public double progress() {
    return attempt.progress;
  }

  public void setCurrentInput(@Nullable String name) {
    attempt.currentInput = name;
  }

  @Override
  public MemoryBudget memory() {
    return attempt.memory;
  }

  @Override
  public BlockFile newSpillFile() throws IOException {
    return new BlockFile(attempt.scratch.newFile(), CompressionPolicy.never());
  }

  @Override
  public void recordSpill(long bytes) {
    step.spilledBytes += bytes;
  }

  @Override
  public Configuration configuration() {
    return attempt.configuration;
  }

  @Override
  public String runId() {
    return attempt.identity.runId();
  }

  @Override
  public Origin origin() {
    return origin;
  }

  @Override
  public int stageIndex() {
    return attempt.identity.stage();
  }

  @Override
  public int taskIndex() {
    return attempt.identity.task();
  }

  @Override
  public int taskCount() {
    return attempt.identity.taskCount();
  }

  @Override
  public int attempt() {
    return attempt.identity.attempt();
  }

  @Override
  public int batchRows() {
    return attempt.batchRows;
  }

  @Override
  public long randomSeed() {
    return attempt.seeds.nextLong();
  }

  @Override
  public Path scratchFolder() {
    try {
      return attempt.scratch.folder();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<String> currentInput() {
    return Optional.ofNullable(attempt.currentInput);
  }

  @Override
  public Tally tally(String subject, String problem) {
    Tally tally = new Tally(origin, subject, problem);
    attempt.tallies.add(tally);
    return tally;
  }

  @Override
  public void count(String group, String name, long amount) {
    attempt.count(group, name, amount);
  }

  @Override
  public <T> T shared(Class<T> type, Supplier<T> factory) {
    return attempt.shared(type, factory);
  }
}
