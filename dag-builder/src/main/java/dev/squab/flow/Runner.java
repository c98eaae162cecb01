package dev.squab.flow;

import dev.squab.cluster.Cluster;
import dev.squab.engine.Job;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;

/**
 * Runs flows in one Tez session, which stays warm until the runner is closed. Threads may share a
 * runner, and their flows take turns; flows of different runners overlap.
 */
public final class Runner implements AutoCloseable {
  private final Cluster cluster;
  private final Configuration configuration;

  private Runner(Function<Configuration, Cluster> place, Configuration given) {
    this.configuration = Hadoop.settings(given);
    this.cluster = place.apply(configuration);
  }

  /** Runs tasks on threads of this JVM. */
  public static Runner inProcess() {
    return inProcess(Hadoop.defaults());
  }

  /** The same with settings, such as those of {@link dev.squab.task.Setting}. */
  public static Runner inProcess(Configuration configuration) {
    return new Runner(Cluster::inProcess, configuration);
  }

  /**
   * Runs tasks in one YARN application, to which this JVM's class path is shipped. Locations are
   * resolved by the configuration's {@code fs.defaultFS}.
   */
  public static Runner onYarn(Configuration configuration) {
    return new Runner(Cluster::yarn, configuration);
  }

  /** Plans a flow, which can then be shown, followed and cancelled. It only lists the inputs. */
  public Execution prepare(Flow flow) {
    Transfers transfers = new Transfers(cluster, configuration);
    return new Execution(
        Job.compile(flow.plan(transfers), flow.options(configuration), cluster), transfers);
  }

  /** Runs a flow to its end, as {@link Execution#run()}. */
  public FlowResult run(Flow flow) {
    return prepare(flow).run();
  }

  /** Runs a flow that brings one pipe's rows into memory. */
  public List<Row> collect(Pipe pipe) {
    Output.Memory memory = Output.memory();
    return run(Flow.named("collect").write(pipe, memory)).rows(memory);
  }

  /** Kills any running flow, ends the session, and removes its threads and files. */
  @Override
  public void close() {
    cluster.close();
  }
}
