package dev.squab.pig.verify;

import dev.squab.pig.translate.Origins;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ExecType;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;

/**
 * Apache Pig's local mode, which first makes sure that each job writes only files in the mirror.
 */
final class StockPig extends PigServer {
  private final Mirror mirror;
  private final Map<String, Output> outputs = new LinkedHashMap<>();

  private StockPig(PigContext context, Mirror mirror) throws ExecException {
    super(context);
    this.mirror = mirror;
  }

  /** Runs a redirected script, and returns what it stored. */
  static List<Output> run(String script, Properties given, Mirror mirror, Path scratch)
      throws IOException, ParseException {
    Properties properties = (Properties) given.clone();
    properties.put(PigConfiguration.PIG_TEMP_DIR, scratch.toString());
    properties.put("hadoop.tmp.dir", scratch.toString());
    properties.put("mapreduce.jobtracker.staging.root.dir", scratch.toString());
    PigContext context = new PigContext(ExecType.LOCAL, properties);
    String file = ScriptState.get().getFileName();
    ScriptState.start(context.getExecutionEngine().instantiateScriptState()).setFileName(file);
    StockPig pig = new StockPig(context, mirror);
    GruntParser grunt = new GruntParser(new StringReader(script), pig);
    grunt.setInteractive(false);
    grunt.parseStopOnError();
    return List.copyOf(pig.outputs.values());
  }

  @Override
  protected PigStats launchPlan(LogicalPlan plan, String jobName)
      throws ExecException, FrontendException {
    for (LOStore store : Util.getLogicalRelationalOperators(plan, LOStore.class)) {
      if (!store.isTmpStore()) {
        String name = mirror.nameOf(store.getOutputSpec().getFileName());
        if (name == null || !writesFiles(store)) {
          throw Refusal.of(store.getOutputSpec().getFuncSpec().getClassName(), Origins.of(store));
        }
        outputs.put(store.getOutputSpec().getFileName(), Output.of(name, store));
      }
    }
    PigStats stats = super.launchPlan(plan, jobName);
    if (stats.getNumberFailedJobs() > 0) {
      JobStats job = stats.getJobGraph().getFailedJobs().get(0);
      throw new ExecException(
          "A job for " + job.getAlias() + " failed. Run with -d INFO to see Pig's log.",
          2244,
          job.getException());
    }
    return stats;
  }

  private static boolean writesFiles(LOStore store) throws ExecException {
    try {
      return store.getStoreFunc().getOutputFormat() instanceof FileOutputFormat;
    } catch (IOException e) {
      throw new ExecException(e);
    }
  }
}
