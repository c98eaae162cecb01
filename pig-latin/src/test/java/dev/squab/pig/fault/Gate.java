package dev.squab.pig.fault;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/**
 * Passes a number through, but holds some tasks at their first row, so that a test can break things
 * at a known moment. Tasks draw tickets as they arrive. Those from {@code first} to {@code last}
 * name their container in a file under {@code held}, and wait for a file named {@code open}.
 */
public final class Gate extends EvalFunc<Long> {
  private final Path folder;
  private final int first;
  private final int last;
  private boolean passed;

  public Gate(String folder, String first, String last) {
    this.folder = Path.of(folder);
    this.first = Integer.parseInt(first);
    this.last = Integer.parseInt(last);
  }

  @Override
  public Long exec(Tuple input) throws IOException {
    if (!passed) {
      passed = true;
      int ticket = 0;
      while (!new File(folder.toFile(), "ticket-" + ticket).createNewFile()) {
        ticket++;
      }
      if (first <= ticket && ticket <= last) {
        hold(ticket);
      }
    }
    return (Long) input.get(0);
  }

  private void hold(int ticket) throws IOException {
    String container = System.getenv().getOrDefault("CONTAINER_ID", "thread-" + ticket);
    Files.write(Files.createDirectories(folder.resolve("held")).resolve(container), new byte[0]);
    try {
      while (!Files.exists(folder.resolve("open"))) {
        Thread.sleep(50);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("stopped at the gate");
    }
  }
}
