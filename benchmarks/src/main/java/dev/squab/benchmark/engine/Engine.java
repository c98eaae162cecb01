package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import java.io.IOException;

/** A program that can run workloads. */
public interface Engine {
  boolean supports(Workload workload, boolean onCluster);

  /** The process that makes the trial. Builds, first, whatever that process needs. */
  ProcessBuilder process(Trial trial) throws IOException;
}
