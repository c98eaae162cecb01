package dev.squab.pig.cli;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.pig.PigRunner.ReturnCode;

/** What {@code bin/squab} starts. */
public final class Main {
  /** Pig walks its plans by recursion, several frames to a statement. */
  private static final long STACK_BYTES = 1L << 30;

  private Main() {}

  public static void main(String[] arguments) throws InterruptedException, ExecutionException {
    FutureTask<Integer> run = new FutureTask<>(() -> run(List.of(arguments)));
    new Thread(null, run, "squab", STACK_BYTES).start();
    // The first search for a resource opens every jar, which this thread can do meanwhile.
    var unused = ClassLoader.getSystemResource("pig.properties");
    System.exit(run.get());
  }

  private static int run(List<String> words) {
    try {
      CommandLine line = CommandLine.parse(words);
      if (line.has(Option.HELP)) {
        System.out.print(Option.usage());
      } else if (line.has(Option.VERSION)) {
        String version = Main.class.getPackage().getImplementationVersion();
        System.out.println("Squab " + Objects.requireNonNullElse(version, "(unpackaged)"));
        System.out.println("Runs scripts for Apache Pig version 0.18.0");
      } else {
        return Launcher.run(line);
      }
      return ReturnCode.SUCCESS;
    } catch (UsageException e) {
      System.err.println("ERROR: " + e.getMessage() + "\nsquab --help lists the options.");
      return e.exitCode;
    }
  }
}
