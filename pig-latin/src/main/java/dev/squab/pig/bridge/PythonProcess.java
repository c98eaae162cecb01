package dev.squab.pig.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.pig.PigConfiguration;

/** The interpreter that runs one {@link PythonFunction} in one task; see {@code squab_host.py}. */
final class PythonProcess implements Closeable {
  private static final String HOST = "squab_host.py";
  private static final int SHOWN_LINES = 5;
  private static final int SECONDS_TO_END = 60;

  private final Path errors;
  private final Process process;
  private final DataInputStream answers;

  PythonProcess(PythonFunction function, TaskContext context) throws IOException {
    Path folder = Files.createTempDirectory(context.scratchFolder(), "python");
    Path hostFolder = Files.createDirectory(folder.resolve("host"));
    for (String resource :
        List.of(HOST, "/python/streaming/controller.py", "/python/streaming/pig_util.py")) {
      try (InputStream in =
          Objects.requireNonNull(PythonProcess.class.getResourceAsStream(resource))) {
        Files.copy(in, hostFolder.resolve(new File(resource).getName()));
      }
    }
    File module = new File(function.file());
    if (!module.exists()) {
      module = Files.write(folder.resolve(module.getName()), function.source().array()).toFile();
    }
    Configuration settings = context.configuration();
    // Pig reads the setting at the REGISTER, and so misses a SET that comes after it.
    String interpreter =
        settings.get(PigConfiguration.PIG_STREAMING_UDF_PYTHON_COMMAND, function.command());
    List<String> command = new ArrayList<>(List.of(interpreter.strip().split("\\s+", -1)));
    command.addAll(
        List.of(
            "-B",
            hostFolder.resolve(HOST).toString(),
            module.getName().replaceFirst("\\.py$", ""),
            function.name(),
            module.getParent()));
    errors = folder.resolve("errors");
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
    for (String key : settings.getTrimmedStrings(PigConfiguration.PIG_STREAMING_ENVIRONMENT)) {
      builder.environment().put(key, settings.get(key, ""));
    }
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new SquabException(
          "%s needs the command %s: install it, or name another in %s"
              .formatted(
                  function.name(),
                  SquabException.quote(interpreter),
                  PigConfiguration.PIG_STREAMING_UDF_PYTHON_COMMAND),
          e);
    }
    answers = new DataInputStream(process.getInputStream());
  }

  /** The process reads all of a batch before it answers, so neither side can block the other. */
  void send(DataOutputBuffer batch) throws IOException {
    try {
      batch.writeTo(process.getOutputStream());
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw ended(e);
    }
  }

  /** The next row's answer. */
  byte[] receive() throws IOException {
    try {
      int length = answers.readInt();
      byte[] frame = new byte[Math.abs(length)];
      answers.readFully(frame);
      if (length < 0) {
        throw new SquabException(new String(frame, UTF_8));
      }
      return frame;
    } catch (EOFException e) {
      throw ended(e);
    }
  }

  /** Lets the interpreter end by itself, and so flush whatever files the function has open. */
  void finish() throws IOException {
    process.getOutputStream().close();
    awaitEnd();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private SquabException ended(IOException cause) throws IOException {
    String status = awaitEnd() ? " with status " + process.exitValue() : "";
    List<String> lines = new String(Files.readAllBytes(errors), UTF_8).lines().toList();
    List<String> last = lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size());
    return new SquabException(
        ("Python ended" + status + "\n" + String.join("\n", last)).strip(), cause);
  }

  private boolean awaitEnd() throws InterruptedIOException {
    try {
      return process.waitFor(SECONDS_TO_END, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the task was stopped");
    }
  }
}
