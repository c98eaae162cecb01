package dev.squab.pig.cli;

import dev.squab.pig.verify.Verifier;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.pig.ExecType;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.ScriptState;

/** {@code squab verify}: Pig runs in this JVM, as it comes, and Squab in one of its own. */
final class VerifyCommand {
  private static final List<Option> PASSED_ON =
      List.of(
          Option.PROPERTY,
          Option.PROPERTY_FILE,
          Option.HADOOP_FILE,
          Option.LIBRARY_JARS,
          Option.NO_MULTIQUERY,
          Option.STRICT,
          Option.LOG_FILE,
          Option.VERBOSE,
          Option.DEBUG);

  private VerifyCommand() {}

  static int run(CommandLine line, String scriptName, Properties properties)
      throws IOException, ParseException, InterruptedException {
    UserGroupInformation.setConfiguration(new Configuration(false));
    PigContext context = new PigContext(ExecType.LOCAL, (Properties) properties.clone());
    ScriptState.start(context.getExecutionEngine().instantiateScriptState());
    Verifier.forbidCommands(context);
    Script.setParameters(line, context);
    Script script = Script.open(scriptName, context);
    script.requirePigLatin(line);
    String text = Script.substitute(script.text(), context);
    Verifier verifier = new Verifier(properties, System.out);
    Runtime.getRuntime().addShutdownHook(new Thread(verifier::close, "squab-exit"));
    return verifier.verify(text, context, properties, launcher(line));
  }

  private static List<String> launcher(CommandLine line) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("-x", "local"));
    for (Option option : PASSED_ON) {
      for (String value : line.values(option)) {
        command.add(option.flag());
        if (option.takesValue()) {
          command.add(value);
        }
      }
    }
    return command;
  }
}
