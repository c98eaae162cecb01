package dev.squab.pig.cli;

import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.pig.engine.HadoopSettings;
import dev.squab.pig.engine.Session;
import dev.squab.pig.engine.SquabExecType;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.pig.PigException;
import org.apache.pig.PigRunner.ReturnCode;
import org.apache.pig.impl.PigContext;

/** Sets up and ends what one command line needs, and gives the exit code that Pig would. */
final class Launcher {
  private Launcher() {}

  static int run(CommandLine line) throws UsageException {
    Logging.start();
    Properties properties;
    try {
      properties = Settings.of(line);
      Logging.configure(properties);
    } catch (IOException | RuntimeException e) {
      System.err.print(ErrorText.of(e, new Listing()));
      return exitCode(e);
    }
    SquabExecType execType = Settings.execType(properties);
    Console console = new Console(properties);
    if (line.command() != CommandLine.Command.VERIFY) {
      return run(line, new PigContext(execType, properties), execType.session(), console);
    }
    if (!execType.isLocal()) {
      throw new UsageException(
          "verify runs both engines on this machine: add -x local", ReturnCode.ILLEGAL_ARGS);
    }
    return attempt(
        () -> VerifyCommand.run(line, Objects.requireNonNull(line.script()), properties), console);
  }

  private static int run(CommandLine line, PigContext context, Session session, Console console) {
    session.setObserver(console);
    context.getProperties().put("fs.file.impl", PlainLocalFileSystem.class.getName());
    try (var unused = new Cleanup(context, session, console)) {
      return attempt(
          () -> {
            if (context.getExecType().isLocal()) {
              prepareForLocalRun(line, context.getProperties(), session);
            }
            return new ScriptRun(line, context, session, console).run();
          },
          console);
    }
  }

  private static int attempt(Callable<Integer> work, Console console) {
    try {
      return work.call();
    } catch (Throwable e) {
      console.errors.report(e);
      return exitCode(e);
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
}
