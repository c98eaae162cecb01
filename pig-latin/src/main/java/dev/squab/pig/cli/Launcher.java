package dev.squab.pig.cli;

import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.pig.engine.HadoopSettings;
import dev.squab.pig.engine.Session;
import dev.squab.pig.engine.SquabExecType;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.antlr.runtime.RecognitionException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.pig.PigException;
import org.apache.pig.PigRunner.ReturnCode;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.scripting.ScriptEngine;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.PigProgressNotificationListener;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.python.util.PythonInterpreter;

/** Does what one command line asks, and gives the exit code that Pig would. */
final class Launcher {
  private final CommandLine line;
  private final PigContext context;
  private final Session session;
  private final Listing listing;
  private final ErrorLog errors;

  private Launcher(
      CommandLine line, PigContext context, Session session, Listing listing, ErrorLog errors) {
    this.line = line;
    this.context = context;
    this.session = session;
    this.listing = listing;
    this.errors = errors;
  }

  static int run(CommandLine line) throws UsageException {
    Logging.start();
    Listing listing = new Listing();
    Properties properties;
    try {
      properties = Settings.of(line);
      Logging.configure(properties);
    } catch (IOException | RuntimeException e) {
      System.err.print(ErrorText.of(e, listing));
      return exitCode(e);
    }
    SquabExecType execType = Settings.execType(properties);
    if (!execType.isLocal() && line.command() == CommandLine.Command.VERIFY) {
      throw new UsageException(
          "verify runs both engines on this machine: add -x local", ReturnCode.ILLEGAL_ARGS);
    }
    ErrorLog errors = new ErrorLog(properties, listing);
    try {
      return line.command() == CommandLine.Command.VERIFY
          ? VerifyCommand.run(line, Objects.requireNonNull(line.script()), properties)
          : run(line, execType, properties, listing, errors);
    } catch (Throwable e) {
      errors.report(e);
      return exitCode(e);
    }
  }

  private static int run(
      CommandLine line,
      SquabExecType execType,
      Properties properties,
      Listing listing,
      ErrorLog errors)
      throws IOException, ParseException, RecognitionException {
    Session session = execType.session();
    session.setObserver(new Console(errors));
    properties.put("fs.file.impl", PlainLocalFileSystem.class.getName());
    PigContext context = new PigContext(execType, properties);
    try (var unused = new Cleanup(context, session)) {
      if (execType.isLocal()) {
        prepareForLocalRun(line, properties, session);
      }
      return new Launcher(line, context, session, listing, errors).run();
    }
  }

  private static void prepareForLocalRun(CommandLine line, Properties properties, Session session) {
    WithoutHadoopDefaults.install();
    HadoopSettings.completeForLocalRun(properties);
    if (HadoopSettings.describeCluster(properties)) {
      // As in Pig, a local run does not log in to the cluster.
      UserGroupInformation.setConfiguration(new Configuration(false));
    }
    if (line.runsJobs()) {
      session.warmUp(properties);
    }
  }

  private static int exitCode(Throwable failure) {
    if (failure instanceof PigException fault) {
      return fault.retriable() ? ReturnCode.RETRIABLE_EXCEPTION : ReturnCode.PIG_EXCEPTION;
    }
    if (failure instanceof SquabException) {
      return ReturnCode.PIG_EXCEPTION;
    }
    return failure instanceof IOException
        ? ReturnCode.IO_EXCEPTION
        : ReturnCode.THROWABLE_EXCEPTION;
  }

  private int run() throws IOException, ParseException, RecognitionException {
    startScriptState();
    Script.setParameters(line, context);
    String name = line.script();
    if (name != null) {
      return runFile(Script.open(name, context));
    }
    if (line.has(Option.EXECUTE)) {
      String commands = String.join(" ", line.operands()) + "\n";
      ScriptState.get().setScript(commands);
      return runCommands(commands);
    }
    GruntShell.run(new ScriptServer(context, session, listing), errors);
    return ReturnCode.SUCCESS;
  }

  private void startScriptState() throws IOException {
    Properties properties = context.getProperties();
    UDFContext.getUDFContext().setClientSystemProps(properties);
    ScriptState state = ScriptState.start(context.getExecutionEngine().instantiateScriptState());
    state.setCommandLine(String.join(" ", line.words()));
    String listenerKey = "pig.notification.listener";
    if (properties.containsKey(listenerKey)) {
      state.registerListener(
          PigContext.instantiateObjectFromParams(
              ConfigurationUtil.toConfiguration(properties),
              listenerKey,
              listenerKey + ".arg",
              PigProgressNotificationListener.class));
    }
  }

  private int runFile(Script script) throws IOException, ParseException, RecognitionException {
    Settings.addArguments(line, context.getProperties());
    if (!line.runsJobs()) {
      script.requirePigLatin(line);
    }
    String language = script.hostLanguage(line);
    if (language != null) {
      return runEmbedded(script, language);
    }
    String text = script.substituted(context);
    if (line.has(Option.DRY_RUN)) {
      return dryRun(script, text);
    }
    context.getProperties().put(PigContext.JOB_NAME, "PigLatin:" + script.file().getName());
    return runCommands(text);
  }

  private int runCommands(String text) throws IOException, ParseException {
    listing.setCommands(text);
    ScriptServer server = new ScriptServer(context, session, listing);
    if (line.has(Option.CHECK)) {
      StatementReader.read(text, server);
      System.err.println(line.script() + " syntax OK");
    } else if (line.command() == CommandLine.Command.EXPLAIN) {
      explain(text, server);
    } else {
      GruntParser grunt = new GruntParser(new StringReader(text), server);
      grunt.setInteractive(false);
      grunt.parseStopOnError();
    }
    return server.exitCode();
  }

  private void explain(String text, ScriptServer server) throws IOException, ParseException {
    List<String> dumped = StatementReader.read(text, server);
    String format = Objects.requireNonNullElse(line.value(Option.FORMAT), "text");
    server.explain(null, format, true, false, System.out, System.out, null, null);
    for (String alias : dumped) {
      String named = alias.equals("@") ? server.getLastRel() : alias;
      server.explain(named, format, true, false, System.out, System.out, null, null);
    }
  }

  private int dryRun(Script script, String text) throws IOException, RecognitionException {
    String substituted = script.name() + ".substituted";
    Files.writeString(Path.of(substituted), text);
    context.connect();
    boolean hasMacros = org.apache.pig.Main.dryrun(substituted, context);
    System.err.println(
        "Dry run completed. Substituted pig script is at "
            + substituted
            + (hasMacros ? ". Expanded pig script is at " + script.name() + ".expanded" : ""));
    return ReturnCode.SUCCESS;
  }

  private int runEmbedded(Script script, String language) throws IOException {
    context.connect();
    // Pig registers this jar by the path of its URL, which names no file if it holds a space.
    URL jython = PythonInterpreter.class.getProtectionDomain().getCodeSource().getLocation();
    context.addJar(jython, jython.getPath());
    List<PigStats> runs =
        ScriptEngine.getInstance(language).run(context, script.file().getPath()).values().stream()
            .flatMap(List::stream)
            .toList();
    long succeeded = runs.stream().filter(PigStats::isSuccessful).count();
    return ScriptServer.exitCode(succeeded, runs.size() - succeeded);
  }
}
