package dev.squab.flow;

import dev.squab.engine.JobResult;
import dev.squab.task.Warning;
import java.util.List;
import java.util.Map;

/** What a successful run did. */
public final class FlowResult {
  private final JobResult job;
  private final Map<Output.Memory, List<Row>> rows;

  FlowResult(JobResult job, Map<Output.Memory, List<Row>> rows) {
    this.job = job;
    this.rows = rows;
  }

  /** The rows that the flow wrote to an output in memory. */
  public List<Row> rows(Output.Memory output) {
    List<Row> found = rows.get(output);
    if (found == null) {
      throw Caller.mistake("the flow did not write to this output");
    }
    return found;
  }

  /** The total that functions gave {@link Emitter#count} under a name; 0 if they never did. */
  public long counter(String name) {
    return job.counters().getOrDefault(UserStepRun.COUNTER_GROUP, Map.of()).getOrDefault(name, 0L);
  }

  /** The values that became null and the rows that were trapped, counted and with examples. */
  public List<Warning> warnings() {
    return job.warnings();
  }

  /** The rows, bytes and time of every step and task. */
  public JobResult job() {
    return job;
  }
}
