package dev.squab.internal.memory;

import dev.squab.internal.record.BlockFile;
import dev.squab.task.TaskContext;
import java.io.IOException;

/** What an operator that holds rows draws on: memory, and disk for what does not fit. */
public interface Workspace {
  int MAX_BLOCK_BYTES = 64 << 10;

  /** The task's own, for a sink that sees only the task's public face. */
  static Workspace of(TaskContext context) {
    return context instanceof Workspace task ? task : StandaloneWorkspace.of(context);
  }

  MemoryBudget memory();

  /** A new, empty file that vanishes when it is closed, at the latest with the task. */
  BlockFile newSpillFile() throws IOException;

  /** Adds to the step's figure of spilled bytes. */
  void recordSpill(long bytes);

  int batchRows();

  /** The size at which a block is full. */
  default int blockBytes() {
    return (int) Math.min(MAX_BLOCK_BYTES, 1 + memory().limit() / 64);
  }
}
