package dev.squab.pig.engine;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.io.Locations;
import dev.squab.pig.translate.Phase;
import dev.squab.pig.translate.Translation;
import dev.squab.plan.Node;
import dev.squab.task.Origin;
import dev.squab.task.TaskReport.StepFigures;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Counters;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.impl.io.FileSpec;
import org.apache.pig.impl.plan.OperatorKey;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.tools.pigstats.InputStats;
import org.apache.pig.tools.pigstats.OutputStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.PigStatsUtil;
import org.jspecify.annotations.Nullable;

/** One job's inputs, outputs and counters, in the classes of Pig's statistics. */
final class JobFigures extends UnmeasuredJobStats {
  private static final int NO_STEP = -1;

  private final List<LOStore> stores;
  private @Nullable JobResult result;

  private JobFigures(PigStats.JobGraph graph, List<LOStore> stores) {
    super("job_" + (graph.size() + 1), graph);
    this.stores = stores;
    annotate(ALIAS, stores.stream().map(LOStore::getAlias).distinct().collect(joining(",")));
    annotate(ALIAS_LOCATION, "");
    annotate(FEATURE, "");
  }

  static JobFigures addTo(PigStats stats, Phase phase) {
    List<LOStore> stores = phase instanceof Phase.Dataflow dataflow ? dataflow.stores() : List.of();
    JobFigures job = new JobFigures(stats.getJobGraph(), stores);
    stats.getJobGraph().add(job);
    return job;
  }

  void fail(Exception failure) {
    setSuccessful(false);
    setBackendException(failure);
    setErrorMsg(failure.getMessage());
    outputs.clear();
    for (LOStore store : stores) {
      addOutput(store, store.getOutputSpec(), -1, -1);
    }
  }

  void finish(Translation translation, JobResult finished) throws IOException {
    result = finished;
    setConf(translation.configuration());
    if (finished.failure() != null) {
      fail(finished.failure());
      return;
    }
    setSuccessful(true);
    IntFunction<StepFigures> sums = finished.figures();
    Map<Origin, List<Outline.Step>> steps =
        finished.outline().stages().stream()
            .flatMap(stage -> stage.steps().stream())
            .collect(groupingBy(Outline.Step::origin));
    for (Node node : translation.plan().nodes()) {
      List<Outline.Step> candidates = steps.getOrDefault(node.origin(), List.of());
      var load = translation.loads().get(node);
      if (load != null) {
        String location = load.getFileSpec().getFileName();
        StepFigures read = sums.apply(stepOf(candidates, Outline.Role.SOURCE, location));
        inputs.add(new InputStats(location, read.bytes(), read.rows(), true));
        hdfsBytesRead += read.bytes();
      }
      LOStore store = translation.stores().get(node);
      if (store != null) {
        FileSpec output = store.getOutputSpec();
        StepFigures written =
            sums.apply(stepOf(candidates, Outline.Role.SINK, output.getFileName()));
        addOutput(store, inRowOrder(output, conf), written.bytes(), written.rows());
        hdfsBytesWritten += written.bytes();
      }
    }
  }

  @Override
  public String getJobId() {
    return getName();
  }

  @Override
  public String getDisplayString() {
    return inputs.stream().map(InputStats::getDisplayString).collect(joining())
        + outputs.stream().map(OutputStats::getDisplayString).collect(joining());
  }

  @Override
  @Deprecated
  public Counters getHadoopCounters() {
    Counters counters = new Counters();
    if (result != null) {
      result
          .counters()
          .forEach(
              (group, counts) ->
                  counts.forEach((counter, count) -> counters.incrCounter(group, counter, count)));
      PigWarnings.counts(result.warnings()).forEach(counters::incrCounter);
    }
    return counters;
  }

  private void addOutput(LOStore store, FileSpec readable, long bytes, long rows) {
    // Only a holder: PigServer finds an output's location and function in it.
    POStore holder = new POStore(new OperatorKey(getName(), outputs.size()));
    holder.setSFile(readable);
    holder.addOriginalLocation(store.getAlias(), store.getLocation());
    OutputStats output =
        new OutputStats(store.getOutputSpec().getFileName(), bytes, rows, isSuccessful());
    output.setPOStore(holder);
    output.setConf(conf);
    outputs.add(output);
  }

  /** DUMP reads a temporary folder in the order of its listing, which local disks do not sort. */
  private static FileSpec inRowOrder(FileSpec output, Configuration configuration)
      throws IOException {
    if (!output.getFuncSpec().getClassName().startsWith("org.apache.pig.impl.io.")
        || !PigStatsUtil.isTempFile(output.getFileName())) {
      return output;
    }
    Path folder = new Path(output.getFileName());
    FileStatus[] parts = folder.getFileSystem(configuration).globStatus(new Path(folder, "part*"));
    String names =
        Arrays.stream(parts).map(part -> part.getPath().toString()).sorted().collect(joining(","));
    return parts.length < 2 ? output : new FileSpec(names, output.getFuncSpec());
  }

  /** A line may hold several statements, so the location decides among the steps of one origin. */
  private static int stepOf(List<Outline.Step> candidates, Outline.Role role, String location) {
    List<Outline.Step> steps = candidates.stream().filter(step -> step.role() == role).toList();
    String detail = Locations.display(location);
    return steps.stream()
        .filter(step -> step.detail().equals(detail))
        .findFirst()
        .or(() -> steps.stream().findFirst())
        .map(Outline.Step::id)
        .orElse(NO_STEP);
  }
}
