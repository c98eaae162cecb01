package dev.squab.pig.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.squab.format.PartWriter;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * One task's run of a command. Its output waits in a file until it has ended well, so that no pipe
 * can fill up and block it, and no row of a failed command is passed on.
 */
final class CommandRun implements Closeable {
  private static final int QUOTED_ERROR_BYTES = 1000;

  private final Streaming streaming;
  private final Command command;
  private final TaskContext context;
  private final WorkFolder folder;
  private final Path standardOutput;
  private final Path standardError;
  private @Nullable ChildProcess process;
  private PartWriter.@Nullable Encoder input;

  CommandRun(Streaming streaming, TaskContext context) throws IOException {
    this.streaming = streaming;
    this.command = streaming.command();
    this.context = context;
    Path scratch = Files.createTempDirectory(context.scratchFolder(), "stream").toAbsolutePath();
    this.folder = new WorkFolder(command, scratch, context.configuration());
    this.standardOutput = scratch.resolve("stdout");
    this.standardError = scratch.resolve("stderr");
  }

  void start() throws IOException {
    Handle handle = command.input();
    OutputStream bytes =
        handle.isFile()
            ? Files.newOutputStream(folder.path().resolve(handle.name()))
            : launch().input();
    input = Serializers.encoder(handle, streaming.ragged(), bytes, context);
  }

  void accept(Batch batch) throws IOException {
    requireNonNull(input).accept(batch);
  }

  void finish(BatchConsumer output) throws IOException {
    requireNonNull(input).close();
    if (command.input().isFile()) {
      launch().input().close();
    }
    int status = requireNonNull(process).await();
    if (status != 0) {
      throw new SquabException(
          streaming.name() + " failed with exit status: " + status + lastErrors());
    }
    Files.copy(standardError, System.err);
    keepSideFiles();
    Handle handle = command.output();
    Serializers.decode(
        handle, handle.isFile() ? written(handle.name()) : standardOutput, context, output);
  }

  @Override
  public void close() throws IOException {
    if (process != null) {
      process.close();
    }
    folder.close();
  }

  private ChildProcess launch() throws IOException {
    process =
        new ChildProcess(
            command.line(), folder.path(), context.configuration(), standardOutput, standardError);
    return process;
  }

  private Path written(String name) {
    Path file = folder.path().resolve(name);
    if (!Files.exists(file)) {
      throw new SquabException(
          streaming.name() + " did not write its output " + SquabException.quote(name));
    }
    return file;
  }

  private String lastErrors() throws IOException {
    try (InputStream errors = Files.newInputStream(standardError)) {
      errors.skipNBytes(Math.max(0, Files.size(standardError) - QUOTED_ERROR_BYTES));
      String text = new String(errors.readAllBytes(), UTF_8).strip();
      return text.isEmpty() ? "" : ", saying: " + text;
    }
  }

  private void keepSideFiles() throws IOException {
    String task = "%d-%05d".formatted(context.stageIndex(), context.taskIndex());
    for (String name : command.secondaryOutputs()) {
      Path file = folder.path().resolve(name);
      if (Files.exists(file)) {
        keep(file, name, "part-" + task);
      } else {
        context.tally(streaming.name(), "a secondary output that was not written").add(() -> name);
      }
    }
    if (command.logFolder() != null && context.taskIndex() < command.loggedTasks()) {
      keep(standardError, "_logs/" + command.logFolder(), "task-" + task);
    }
  }

  /** Puts a file into the output while that is still hidden. A later attempt replaces it. */
  private void keep(Path file, String subfolder, String name) throws IOException {
    if (streaming.stored() == null) {
      return;
    }
    org.apache.hadoop.fs.Path staged = streaming.stored().stagedFolder(context);
    FileSystem system = staged.getFileSystem(context.configuration());
    if (system.exists(staged.getParent())) {
      try (OutputStream copy = system.create(staged.suffix("/" + subfolder + "/" + name), true)) {
        Files.copy(file, copy);
      }
    }
  }
}
