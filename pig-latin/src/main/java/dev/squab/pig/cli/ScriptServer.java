package dev.squab.pig.cli;

import dev.squab.pig.engine.Session;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.PigRunner.ReturnCode;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** The server behind the launcher's Grunt. It spares Pig needless parsing, and counts the jobs. */
final class ScriptServer extends PigServer {
  private final Session session;
  private final Listing listing;
  private final IdentityHashMap<Graph, StatementBatch> batches = new IdentityHashMap<>();
  private int succeeded;
  private int failed;

  ScriptServer(PigContext context, Session session, Listing listing) throws ExecException {
    super(context);
    this.session = session;
    this.listing = listing;
  }

  int exitCode() {
    return exitCode(succeeded, failed);
  }

  static int exitCode(long succeeded, long failed) {
    if (failed == 0) {
      return ReturnCode.SUCCESS;
    }
    return succeeded == 0 ? ReturnCode.FAILURE : ReturnCode.PARTIAL_FAILURE;
  }

  /** Pig would pass the name on only after the application that is to bear it has started. */
  @Override
  public void setJobName(String name) {
    super.setJobName(name);
    pigContext.getProperties().put(PigContext.JOB_NAME, PigContext.JOB_NAME_PREFIX + ":" + name);
  }

  @Override
  public void registerQuery(String query, int startLine) throws IOException {
    batch().noteStatement();
    if (!isBatchOn()) {
      List<String> statements = new ArrayList<>(statements());
      statements.add(query);
      listing.setStatements(ScriptState.get().getFileName(), statements);
    }
    super.registerQuery(query, startLine);
  }

  @Override
  public void parseAndBuild() throws IOException {
    list();
    batch().build(Integer.toString(statements().hashCode()));
  }

  /** Grunt calls this before most commands, and Pig would parse the whole script each time. */
  @Override
  public List<ExecJob> executeBatch() throws IOException {
    if (!batch().changed()) {
      return List.of();
    }
    pigContext.getProperties().put(PigContext.JOB_NAME, getJobName());
    session.warmUp(pigContext.getProperties());
    forgetJobs();
    parseAndBuild();
    List<ExecJob> jobs = executeBatch(false);
    batch().noteExecuted();
    succeeded += PigStats.get().getNumberSuccessfulJobs();
    failed += PigStats.get().getNumberFailedJobs();
    forgetJobs();
    return jobs;
  }

  @Override
  public Iterator<Tuple> openIterator(String alias) throws IOException {
    return new BufferedDump(super.openIterator(alias));
  }

  /** Checks every statement so far, whether or not a STORE needs it. */
  void validate() throws IOException {
    list();
    setValidateEachStatement(true);
    setSkipParseInRegisterForBatch(false);
    super.registerQuery("", statements().size() + 1);
  }

  /** Leaves out Pig's logical plan, which is not what runs, unless it goes to a file of its own. */
  @Override
  public void explain(
      @Nullable String alias,
      String format,
      boolean verbose,
      boolean markAsExecuted,
      PrintStream logical,
      @Nullable PrintStream physical,
      @Nullable File folder,
      @Nullable String suffix)
      throws IOException {
    list();
    PrintStream kept = folder == null ? new PrintStream(OutputStream.nullOutputStream()) : logical;
    super.explain(alias, format, verbose, markAsExecuted, kept, physical, folder, suffix);
  }

  @Override
  public void discardBatch() throws FrontendException {
    batches.remove(getCurrentDAG());
    super.discardBatch();
  }

  private StatementBatch batch() {
    return batches.computeIfAbsent(getCurrentDAG(), StatementBatch::new);
  }

  private void list() {
    listing.setStatements(ScriptState.get().getFileName(), statements());
  }

  private List<String> statements() {
    return getCurrentDAG().getScriptCache();
  }

  /** Grunt would report the failed ones a second time. */
  private void forgetJobs() {
    PigStats.start(pigContext.getExecutionEngine().instantiatePigStats());
  }
}
