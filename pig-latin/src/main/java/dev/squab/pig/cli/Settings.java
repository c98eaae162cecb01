package dev.squab.pig.cli;

import static org.apache.pig.PigRunner.ReturnCode.ILLEGAL_ARGS;
import static org.apache.pig.PigRunner.ReturnCode.PIG_EXCEPTION;

import dev.squab.pig.engine.HadoopSettings;
import dev.squab.pig.engine.Session;
import dev.squab.pig.engine.SquabEngine;
import dev.squab.pig.engine.SquabExecType;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.PigImplConstants;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.PropertiesUtil;

/** Turns pig.properties and the command line into the properties of a run. */
final class Settings {
  static final String EXEC_TYPE = "exectype";
  static final String LOG_FILE = "pig.logfile";
  static final String LOG_LEVEL = "debug";
  static final String LOG4J_FILE = "log4jconf";
  static final String VERBOSE = "verbose";
  static final String BRIEF = "brief";
  static final String AGGREGATE_WARNINGS = "aggregate.warning";
  static final String REPORT = "squab.report";

  private Settings() {}

  /** In Pig's order, the later winning: its defaults, pig.properties, -D, -P, the other flags. */
  static Properties of(CommandLine line) throws IOException, UsageException {
    Properties properties = PropertiesUtil.loadDefaultProperties();
    dropByteOrderMark(properties);
    // Pig's own defaults, which say nothing of what the user wants.
    properties.remove(LOG_LEVEL, "INFO");
    properties.remove(EXEC_TYPE, "mapreduce");
    properties.put(PigConfiguration.PIG_ATS_ENABLED, "false");
    properties.put(Session.IDLE_SECONDS, "-1");
    for (String file : line.values(Option.HADOOP_FILE)) {
      try (InputStream xml = new FileInputStream(file)) {
        Configuration configuration = new Configuration(false);
        configuration.addResource(xml, file);
        properties.putAll(ConfigurationUtil.toProperties(configuration));
      }
    }
    for (String setting : line.values(Option.PROPERTY)) {
      String[] keyAndValue = setting.split("=", 2);
      if (keyAndValue.length < 2) {
        throw new UsageException("-D needs KEY=VALUE, not " + setting, ILLEGAL_ARGS);
      }
      properties.putAll(
          ConfigurationUtil.expandForAlternativeNames(keyAndValue[0], keyAndValue[1]));
    }
    for (String file : line.values(Option.PROPERTY_FILE)) {
      try (InputStream text = new FileInputStream(Script.fetch(file, properties).file)) {
        properties.load(text);
      }
      dropByteOrderMark(properties);
    }
    for (Option option : line.options().keySet()) {
      properties.putAll(meaning(option, String.valueOf(line.value(option))));
    }
    properties.put("pig.cmd.args", String.join(" ", line.words()));
    if (line.has(Option.OPTIMIZER_OFF)) {
      properties.put(
          PigImplConstants.PIG_OPTIMIZER_RULES_KEY,
          ObjectSerializer.serialize(new HashSet<>(line.values(Option.OPTIMIZER_OFF))));
    }
    return properties;
  }

  /** Makes the script's arguments known to embedded scripts, which read them as sys.argv. */
  static void addArguments(CommandLine line, Properties properties) throws IOException {
    if (!line.operands().isEmpty()) {
      properties.put(
          PigContext.PIG_CMD_ARGS_REMAINDERS,
          ObjectSerializer.serialize(line.operands().toArray(new String[0])));
    }
  }

  /** Pig's modes are accepted, so that existing command lines work. */
  static SquabExecType execType(Properties properties) throws UsageException {
    String mode = properties.getProperty(EXEC_TYPE, "");
    return switch (mode.toLowerCase(Locale.ROOT)) {
      case "local", "squab_local", "tez_local", "mapreduce_local", "mapred_local", "spark_local" ->
          new SquabExecType.InProcess();
      case "yarn", "squab" -> new SquabExecType.Yarn();
      case "", "mapreduce", "mapred", "tez", "spark" -> {
        if (HadoopSettings.describeCluster(properties)) {
          yield new SquabExecType.Yarn();
        }
        if (!mode.isEmpty()) {
          System.err.println("HADOOP_CONF_DIR names no cluster: running here, on local files.");
        }
        yield new SquabExecType.InProcess();
      }
      default ->
          throw new UsageException(
              "Unknown exec type: " + mode + ". Use local or yarn.", PIG_EXCEPTION);
    };
  }

  /** A file of properties is read as Latin-1, which makes the mark part of its first key. */
  private static void dropByteOrderMark(Properties properties) {
    String mark = "\u00EF\u00BB\u00BF";
    for (String key : properties.stringPropertyNames()) {
      if (key.startsWith(mark)) {
        properties.put(key.substring(mark.length()), properties.remove(key));
      }
    }
  }

  private static Map<String, String> meaning(Option option, String value) {
    return switch (option) {
      case EXEC_TYPE -> Map.of(EXEC_TYPE, value);
      case STRICT -> Map.of(SquabEngine.STRICT, "true");
      case REPORT -> Map.of(REPORT, value);
      case STOP_ON_FAILURE -> Map.of(SquabEngine.STOP_ON_FAILURE, "true");
      case NO_MULTIQUERY -> Map.of(PigConfiguration.PIG_OPT_MULTIQUERY, "false");
      case LOG_FILE -> Map.of(LOG_FILE, value);
      case VERBOSE -> Map.of(VERBOSE, "true");
      case WARNING -> Map.of(AGGREGATE_WARNINGS, "false");
      case DEBUG -> Map.of(LOG_LEVEL, value);
      case BRIEF -> Map.of(BRIEF, "true");
      case LOG4J -> Map.of(LOG4J_FILE, value);
      case FILE_SYSTEM -> Map.of("fs.defaultFS", value);
      case LIBRARY_JARS -> Map.of("pig.additional.jars.uris", value);
      default -> Map.of();
    };
  }
}
