package dev.squab.pig.stream;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;

/**
 * A running command whose output goes to files. Other threads work its pipes, since a thread that
 * is blocked on a pipe cannot be interrupted when the task is cancelled.
 */
final class ChildProcess implements Closeable {
  private static final String PASSED_SETTINGS = "pig.streaming.environment";

  private final Process process;
  private final ExecutorService pipes = Executors.newCachedThreadPool(ChildProcess::daemon);
  private final List<Future<Long>> copies;

  ChildProcess(String line, Path folder, Configuration configuration, Path output, Path errors)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", "exec " + line);
    Map<String, String> environment = builder.directory(folder.toFile()).environment();
    environment.merge("PATH", folder.toString(), (path, own) -> path + ":" + own);
    for (String setting : configuration.getTrimmedStrings(PASSED_SETTINGS)) {
      if (configuration.get(setting) != null) {
        environment.put(setting, configuration.get(setting));
      }
    }
    process = builder.start();
    // Not redirected: a command that opens /dev/stdout anew would empty the file each time.
    copies =
        List.of(
            pipes.submit(() -> Files.copy(process.getInputStream(), output)),
            pipes.submit(() -> Files.copy(process.getErrorStream(), errors)));
  }

  /** The command's standard input. What it does not stay to read is dropped. */
  OutputStream input() {
    return new Input();
  }

  /** Waits until the command has ended and its output is whole, and returns its exit status. */
  int await() throws IOException {
    for (Future<Long> copy : copies) {
      await(copy);
    }
    return await(pipes.submit(() -> process.waitFor()));
  }

  @Override
  public void close() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    pipes.shutdownNow();
  }

  private static <T> T await(Future<T> work) throws IOException {
    try {
      return work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("stopped while waiting for a command");
    } catch (ExecutionException e) {
      throw new IOException("cannot keep a command's output: " + e.getMessage(), e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "squab-stream");
    thread.setDaemon(true);
    return thread;
  }

  private interface Write {
    void to(OutputStream pipe) throws IOException;
  }

  /** Hands the pipe one chunk while the task makes the next. */
  private final class Input extends OutputStream {
    private Future<Boolean> stillReading = CompletableFuture.completedFuture(true);

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      byte[] chunk = Arrays.copyOfRange(bytes, start, start + length);
      if (await(stillReading)) {
        stillReading = pipes.submit(() -> succeeds(pipe -> pipe.write(chunk)));
      }
    }

    @Override
    public void close() throws IOException {
      await(stillReading);
      stillReading = pipes.submit(() -> succeeds(OutputStream::close));
    }

    private boolean succeeds(Write write) {
      try {
        write.to(process.getOutputStream());
        return true;
      } catch (IOException closedByCommand) {
        // Its exit status tells whether that was a failure.
        return false;
      }
    }
  }
}
