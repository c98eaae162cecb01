package dev.squab.pig.cli;

import dev.squab.pig.engine.Session;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.antlr.runtime.RecognitionException;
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

/** Runs, checks or explains the script of a command line, or opens the shell. */
record ScriptRun(CommandLine line, PigContext context, Session session, Console console) {
  int run() throws IOException, ParseException, RecognitionException {
    startScriptState();
    Script.setParameters(line, context);
    String name = line.script();
    if (name != null) {
      return runFile(Script.open(name, context));
    }
    if (line.has(Option.EXECUTE)) {
      String commands = String.join(" ", line.operands()) + "\n";
      console.scriptRead("", commands);
      return runCommands(commands);
    }
    GruntShell.run(new ScriptServer(context, session, console.listing), console.errors);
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
    String written = script.text();
    console.scriptRead(script.name(), written);
    String text = Script.substitute(written, context);
    if (line.has(Option.DRY_RUN)) {
      return dryRun(script, text);
    }
    context.getProperties().put(PigContext.JOB_NAME, "PigLatin:" + script.file().getName());
    return runCommands(text);
  }

  private int runCommands(String text) throws IOException, ParseException {
    console.listing.setCommands(text);
    ScriptServer server = new ScriptServer(context, session, console.listing);
    if (line.has(Option.CHECK)) {
      StatementReader.read(text, server);
      System.err.println(line.script() + " syntax OK");
    } else if (line.command() == CommandLine.Command.EXPLAIN) {
      explain(text, server);
    } else {
      GruntParser grunt = new GruntParser(new StringReader(text), server);
      grunt.setInteractive(false);
      try {
        grunt.parseStopOnError();
      } finally {
        console.listing.setStoppedAt(grunt.isDone() ? 0 : grunt.getLineNumber());
      }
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
    // Errors name this file, but count the lines of a query within it.
    console.listing.setStatements(script.name(), List.of());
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
