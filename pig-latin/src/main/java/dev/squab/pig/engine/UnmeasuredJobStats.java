package dev.squab.pig.engine;

import java.util.Map;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.PlanVisitor;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;

/** Answers the questions about maps and reduces, of which a job has none, with Pig's "unknown". */
@SuppressWarnings("deprecation") // Deprecated, yet abstract.
abstract class UnmeasuredJobStats extends JobStats {
  private static final int UNKNOWN = -1;

  UnmeasuredJobStats(String name, PigStats.JobGraph graph) {
    super(name, graph);
  }

  @Override
  public void accept(PlanVisitor visitor) throws FrontendException {
    if (visitor instanceof PigStats.JobGraphPrinter printer) {
      printer.visit(this);
    }
  }

  @Override
  public int getNumberMaps() {
    return UNKNOWN;
  }

  @Override
  public int getNumberReduces() {
    return UNKNOWN;
  }

  @Override
  public long getMaxMapTime() {
    return UNKNOWN;
  }

  @Override
  public long getMinMapTime() {
    return UNKNOWN;
  }

  @Override
  public long getAvgMapTime() {
    return UNKNOWN;
  }

  @Override
  public long getMaxReduceTime() {
    return UNKNOWN;
  }

  @Override
  public long getMinReduceTime() {
    return UNKNOWN;
  }

  @Override
  public long getAvgREduceTime() {
    return UNKNOWN;
  }

  @Override
  public long getMapInputRecords() {
    return UNKNOWN;
  }

  @Override
  public long getMapOutputRecords() {
    return UNKNOWN;
  }

  @Override
  public long getReduceInputRecords() {
    return UNKNOWN;
  }

  @Override
  public long getReduceOutputRecords() {
    return UNKNOWN;
  }

  @Override
  public long getSMMSpillCount() {
    return UNKNOWN;
  }

  @Override
  public long getProactiveSpillCountObjects() {
    return UNKNOWN;
  }

  @Override
  public long getProactiveSpillCountRecs() {
    return UNKNOWN;
  }

  @Override
  public Map<String, Long> getMultiStoreCounters() {
    return Map.of();
  }

  @Override
  public Map<String, Long> getMultiInputCounters() {
    return Map.of();
  }
}
