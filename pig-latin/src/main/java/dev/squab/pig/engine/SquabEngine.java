package dev.squab.pig.engine;

import dev.squab.pig.bridge.Factories;
import dev.squab.pig.storage.NativeStorage;
import dev.squab.pig.translate.Phases;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.pig.PigConstants;
import org.apache.pig.PigException;
import org.apache.pig.backend.BackendException;
import org.apache.pig.backend.datastorage.DataStorage;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.executionengine.ExecutionEngine;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.backend.hadoop.datastorage.HDataStorage;
import org.apache.pig.backend.hadoop.streaming.HadoopExecutableManager;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.streaming.ExecutableManager;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.apache.pig.tools.pigstats.mapreduce.MRScriptState;
import org.jspecify.annotations.Nullable;

/** Takes Pig's logical plans, and runs them on a {@link Session}. */
public final class SquabEngine implements ExecutionEngine {
  /** Whether a value that became null fails the job. */
  public static final String STRICT = "squab.strict";

  public static final String STOP_ON_FAILURE = "stop.on.failure";

  private final PigContext context;
  private final Session session;
  private @Nullable DataStorage storage;

  SquabEngine(PigContext context, Session session) {
    this.context = context;
    this.session = session;
    // Squab's optimizer does their work, and some of them change the rows.
    context.getProperties().setProperty(PigConstants.PIG_OPTIMIZER_RULES_DISABLED_KEY, "all");
  }

  @Override
  public void init() {
    Factories.choose(context.getProperties());
    NativeStorage.replaceAvroStorage();
    setConfiguration(context.getProperties());
  }

  @Override
  public void setConfiguration(Properties properties) {
    if (context.getExecType().isLocal()) {
      HadoopSettings.completeForLocalRun(properties);
    } else {
      HadoopSettings.completeForCluster(properties);
    }
    storage = new HDataStorage(properties);
  }

  @Override
  public void setProperty(String key, String value) {
    if (!key.equals(PigConstants.PIG_OPTIMIZER_RULES_DISABLED_KEY)) {
      context.getProperties().putAll(ConfigurationUtil.expandForAlternativeNames(key, value));
    }
  }

  @Override
  public Properties getConfiguration() {
    return (Properties) context.getProperties().clone();
  }

  @Override
  public PigStats launchPig(LogicalPlan plan, String groupName, PigContext launchContext)
      throws FrontendException, ExecException {
    return new Launch(launchContext, session).run(Phases.of(plan, launchContext));
  }

  @Override
  public void explain(
      LogicalPlan plan,
      PigContext explainContext,
      PrintStream out,
      String format,
      boolean verbose,
      @Nullable File folder,
      @Nullable String suffix)
      throws IOException {
    Explainer explainer = new Explainer(explainContext, session, format);
    if (folder == null) {
      explainer.explain(Phases.of(plan, explainContext), out);
    } else {
      try (PrintStream file = new PrintStream(new File(folder, "exec_plan-" + suffix), "UTF-8")) {
        explainer.explain(Phases.of(plan, explainContext), file);
      }
    }
  }

  @Override
  public @Nullable DataStorage getDataStorage() {
    return storage;
  }

  @Override
  public ScriptState instantiateScriptState() {
    // Random enough for a name, without the time that a SecureRandom takes to start.
    var random = ThreadLocalRandom.current();
    // ILLUSTRATE needs this kind.
    ScriptState state =
        new MRScriptState(new UUID(random.nextLong(), random.nextLong()).toString());
    state.setPigContext(context);
    return state;
  }

  @Override
  public PigStats instantiatePigStats() {
    return new ScriptStats(context);
  }

  @Override
  public ExecutableManager getExecutableManager() {
    return new HadoopExecutableManager();
  }

  @Override
  public void kill() {
    session.cancel();
  }

  @Override
  public void killJob(String jobId) throws BackendException {
    throw new BackendException(
        "Cannot kill " + jobId + ". Use Ctrl-C, or yarn application -kill.", 0, PigException.INPUT);
  }

  @Override
  public void destroy() {
    session.close();
  }
}
