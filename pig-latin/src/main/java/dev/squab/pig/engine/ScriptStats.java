package dev.squab.pig.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapred.JobClient;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;

/** The jobs of one launch, as {@code PigServer} and {@code PigRunner} return them. */
final class ScriptStats extends PigStats {
  ScriptStats(PigContext context) {
    pigContext = context;
    jobPlan = new JobGraph();
  }

  @Override
  @Deprecated
  public JobClient getJobClient() {
    throw new UnsupportedOperationException("Squab runs no MapReduce jobs");
  }

  @Override
  public boolean isEmbedded() {
    return false;
  }

  @Override
  public Map<String, List<PigStats>> getAllStats() {
    return Map.of(getScriptId(), List.of(this));
  }

  @Override
  public List<String> getAllErrorMessages() {
    return jobPlan.getFailedJobs().stream().map(JobStats::getErrorMessage).toList();
  }

  @Override
  public String getDisplayString() {
    return jobPlan.getJobList().stream().map(JobStats::getDisplayString).collect(joining());
  }

  // Pig's spillable memory manager and its proactive bags take no part in Squab's spilling.

  @Override
  public long getSMMSpillCount() {
    return 0;
  }

  @Override
  public long getProactiveSpillCountObjects() {
    return 0;
  }

  @Override
  public long getProactiveSpillCountRecords() {
    return 0;
  }
}
