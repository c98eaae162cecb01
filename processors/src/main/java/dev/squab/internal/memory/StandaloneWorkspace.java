package dev.squab.internal.memory;

import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.CompressionPolicy;
import dev.squab.task.Setting;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Memory and disk for a sink that runs outside a job. */
record StandaloneWorkspace(TaskContext context, MemoryBudget memory) implements Workspace {
  private static final long USUAL_BYTES = 64 << 20;

  static Workspace of(TaskContext context) {
    long bytes = Setting.TASK_MEMORY_BYTES.get(context.configuration());
    return new StandaloneWorkspace(context, new MemoryBudget(bytes == 0 ? USUAL_BYTES : bytes));
  }

  @Override
  public BlockFile newSpillFile() throws IOException {
    Path file = Files.createTempFile(context.scratchFolder(), "spill-", "");
    return new BlockFile(
        FileChannel.open(
            file,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE),
        CompressionPolicy.never());
  }

  @Override
  public void recordSpill(long bytes) {}

  @Override
  public int batchRows() {
    return context.batchRows();
  }
}
