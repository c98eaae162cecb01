package dev.squab.pig.engine;

import dev.squab.pig.translate.Phase;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.util.RunJar;

/** Runs the jar of a MAPREDUCE statement. It gets a JVM of its own, as it may call System.exit. */
final class NativeRun {
  private NativeRun() {}

  static void run(Phase.NativeJob job, Session session) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Dlog4j.configuration=dev/squab/pig/engine/native-job-log4j.properties");
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(RunJar.class.getName(), job.jar()));
    command.addAll(job.arguments());
    Process process = new ProcessBuilder(command).inheritIO().start();
    int status = session.run(() -> process.onExit().join().exitValue(), process::destroy);
    if (status != 0) {
      throw new SquabException(job.origin(), job.jar() + " ended with status " + status, null);
    }
  }
}
