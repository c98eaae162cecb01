package dev.squab.pig.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.pig.PigServer;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;

/**
 * Runs a script in this JVM, as a batch. The script finds its inputs in {@code $DIR}, stores what
 * is to be compared below {@code $OUT} and anything else below {@code $TMP}, and may call the
 * functions of {@code dev.squab.pig.fixture} by their simple names.
 */
public final class ScriptRunner {
  private static final int PATIENCE_SECONDS = 90;

  private ScriptRunner() {}

  public static Outcome run(Engine engine, String script, Path inputs) throws IOException {
    Path scratch = Files.createTempDirectory("squab-script");
    try {
      Path out = Files.createDirectory(scratch.resolve("out"));
      Path temporary = Files.createDirectory(scratch.resolve("tmp"));
      List<String> parameters = List.of("DIR=" + inputs, "OUT=" + out, "TMP=" + temporary);
      try {
        execute(engine.connect(properties(scratch)), script, parameters);
      } catch (IOException | ParseException | RuntimeException failure) {
        return new Outcome.Failure(messages(failure));
      }
      return new Outcome.Rows(read(out));
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }

  private static Properties properties(Path scratch) {
    Properties properties = PropertiesUtil.loadDefaultProperties();
    properties.setProperty("udf.import.list", "dev.squab.pig.fixture");
    properties.setProperty("pig.logfile", scratch.resolve("pig.log").toString());
    properties.setProperty("hadoop.tmp.dir", scratch.resolve("hadoop").toString());
    return properties;
  }

  private static void execute(PigServer server, String script, List<String> parameters)
      throws IOException, ParseException {
    PigContext context = server.getPigContext();
    // The thread may still hold the state of a script that another engine ran.
    ScriptState.start(context.getExecutionEngine().instantiateScriptState());
    // Stock Pig emits rows for ever on a few scripts.
    CompletableFuture<Boolean> overdue = new CompletableFuture<>();
    var unused =
        overdue.completeOnTimeout(true, PATIENCE_SECONDS, SECONDS).thenRun(() -> kill(context));
    try {
      context.setParams(parameters);
      String substituted =
          context.doParamSubstitution(new BufferedReader(new StringReader(script)));
      GruntParser parser = new GruntParser(new StringReader(substituted), server);
      parser.setInteractive(false);
      int failedJobs = parser.parseStopOnError()[1];
      if (failedJobs > 0) {
        throw jobFailure();
      }
    } finally {
      overdue.cancel(false);
      server.shutdown();
    }
  }

  private static void kill(PigContext context) {
    try {
      context.getExecutionEngine().kill();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static IOException jobFailure() {
    for (JobStats job : PigStats.get().getJobGraph()) {
      if (job.getException() != null) {
        return new IOException("A job failed", job.getException());
      }
    }
    return new IOException("A job failed");
  }

  private static String messages(Throwable failure) {
    StringJoiner messages = new StringJoiner("\n");
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      messages.add(cause.toString());
    }
    return messages.toString();
  }

  /** Joins the files of each folder in the order of their names, less Hadoop's hidden ones. */
  private static SortedMap<String, List<String>> read(Path out) throws IOException {
    SortedMap<String, List<String>> outputs = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(out)) {
      for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
        String folder = out.relativize(file.getParent()).toString();
        List<String> rows = outputs.computeIfAbsent(folder, name -> new ArrayList<>());
        if (!file.getFileName().toString().matches("[._].*")) {
          List<String> lines = List.of(new String(Files.readAllBytes(file), UTF_8).split("\n", -1));
          int ended = lines.size() - 1;
          rows.addAll(lines.get(ended).isEmpty() ? lines.subList(0, ended) : lines);
        }
      }
    }
    return outputs;
  }
}
